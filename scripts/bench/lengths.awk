# Cuts each count of a tromino input to its last 1 to 17 digits, and pads it to `width`. The last
# digits of a real count are as good as random, so they choose the length.

NR == 1 {
    print
    next
}

{
    printf "%s", $1
    for (i = 2; i <= 5; i++) {
        digits = 1 + substr($i, length($i) - 3) % 17
        printf " %" width "s", "1" substr($i, length($i) - digits + 2)
    }
    print ""
}
