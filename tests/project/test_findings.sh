# The judge's findings, for programs that garble the right answers. Each row is a problem, a
# headline (none if nothing may be said), and awk that changes `a`, the answer to the case in $0.
. tests/lib/check.sh
cd "$work"

# The inputs, in one file each: all a finding needs, and one run of the program.
awk 'BEGIN { print 50; while (n < 100) print n += n == 24 ? 51 : 1 }' >asymtiling
for k in 1 2 3 4 7 12 20; do sed 1d "$root/build/cases/tromino/k$k-holes.in"; done | awk '{ all = all "\n" $0 } END { print NR all }' >tromino

while IFS='|' read -r problem headline change; do
    printf '%s\n' "NR > 1 { getline a <\"answers\"; $change; print a }" >change.awk
    sh "$root/scripts/judge.sh" --input "$problem" --run "cat >cases; '$root/build/$problem' <cases >answers; awk -f change.awk cases" \
        --time-limit 60 "$problem" >report || :
    check "$change" matches "$(sed -n 's/^  Looks like: \([^.]*\).*/\1/p; $s/ .*//p' report | paste -s -d ';' -)" "$headline${headline:+;}WA"
done <<'EOF'
asymtiling|the last sum is not reduced|if ($1 > 80) a += 1000000007
asymtiling|a negative remainder;a wrong base case|if ($1 > 80) a -= 1000000007; a += $1 == 1
asymtiling|a negative difference in an unsigned type|if ($1 == 80) a = (a + 294967268) % 1000000007
asymtiling|only odd widths fail|a += $1 % 2
asymtiling|floating point|a = a ".0"
asymtiling|extra output|a = "Case #" NR - 1 ": " a
asymtiling|state kept from an earlier case|a += last == 9 && $1 == 10; last = $1
asymtiling||a += $1 == 80
asymtiling||a += $1 >= 93
asymtiling||a += $1 % 3 == 0
asymtiling||a = 0
tromino|rows and columns counted from 1|split(a, xy); a = xy[1] + 1 " " xy[2] + 1
tromino||if ($1 == 7) a = "-1 -1"
EOF
group "findings fit, or there are none"
