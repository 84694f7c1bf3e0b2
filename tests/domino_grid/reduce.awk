# Reduces the long decimal number in the third column by a modulus below 2^31.
{
    rest = 0
    for (i = 1; i <= length($3); i++)
        rest = (rest * 10 + substr($3, i, 1)) % modulus
    $3 = sprintf("%d", rest)
    print
}
