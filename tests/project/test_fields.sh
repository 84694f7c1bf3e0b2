# The language of `fields`: what it refuses, what it reads, and the inputs that it makes.
# shellcheck disable=SC2016 # awk's programs
. tests/lib/check.sh
try=${TRY_FIELDS:-$tools/scripts/cases/try_fields}
validate=$tools/scripts/common/validate
tab=$(printf '\t')
cases=0

refused() {
    check "$1" expect '' 2 '' "validate: FIELDS: fields: $2" "$validate" 0 "$1"
}

# repeated COUNT TEXT
repeated() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'
}

refused 'n 1' 'n needs a MIN and a MAX'
refused 'n 1 m' 'a bound of n is m, which is not made of numbers and the names of earlier numbers'
refused 'n 5 2e0' 'the MIN of n is above its MAX'
refused 'n 1 9 n ( a 1 9' 'n ( needs some fields, and then a )'
refused 'n 1 9 )' 'a ) has no ('
refused 'n -1 9 n ( a 1 9 )' 'n is a length, so it cannot be below 0'
refused 'n 1 9.0 n ( a 1 9 )' '*cannot have decimals'
refused 's [z-a] 1 9' '*runs backwards'
refused 's [a-z] 1 9 k 1 s' '*its length is len(s)'
refused 'n 1 9 k 1 2n' '*an operator such as * should come before "n"'
refused 'm 0 2 m ( a 1 9 ) k 0 a' '*a has no value outside its group*'
refused '2 ( "1" a 1 9 | "2" b 1 a )' '*a has no value outside its group or alternative*'
refused 'k 1 #' '*only inside a group'
refused 'n 1 9 k 1 n/(3-3)' '*divides by zero*'
refused 'n 1 7^99999' '*more than 20,000 digits*'
refused 'x 0.0 1e30' '*only 18 digits'
refused 'a 1 2 | b 1 2' 'a | belongs inside a group*'
refused '3 ( a 1 9 ) {uniq}' '{uniq} is no promise; there are distinct, *'
refused 'a 1 9 {sorted}' '{sorted} should follow the ) of a group'
refused '3 ( a 1 9 ) {tree}' '{tree} needs two whole numbers*'
refused '3 ( a [a-z] 1 9 b [a-z] 1 9 ) {route}' '{route} needs vertices that are numbers'
refused '3 ( s [.S] 3 3 ) {once}' '{once} is no promise; there are *once?SE]*'
refused '3 ( s [.S] 3 3 ) {once[E]}' '*should follow a word with those letters*'
refused 'a 1 9 {count[a]<3}' '*should follow a word with those letters*'
refused 's [ab] 1 9 {count[a]<2.5}' '*should compare with a whole number'
refused 's [ab] 1 9 {count[a]%2==0}' '*a count is the whole left side*'
refused '3 ( s [ab] 1 9 ) {count[a]<len(s)}' '*s has no value outside its group*'
refused '3 ( a 1 9 ) {distinct(b)}' '*should name numbers or words of the group before it*'
refused '3 ( 3 ( a 1 9 ) ) {sorted(a)}' '*none in an inner group*'
refused 'a 1 9 b 1 9 {a<2||}' '*an operator such as * should come before "||"'
refused 'a 1 9 b 1 9 {a<2||<3}' '*should compare two things*'
refused '2 ( a 1 9 ) {a<2||sum(a)<3}' '*a sum is the whole left side*'
refused '2 ( "1" a 1 9 | "2" b 1 9 ) {a<2||b<2}' '*no value at the same time*'
refused '5..2 ( a 1 9 )' 'the MIN of 5..2 is above its MAX'
refused '1..9 ( a 1 9 ) k 9 10' 'nothing shows where 1..9 ( ... ) ends*'
refused '2 ( 1..9 ( a 1 9 / ) / )' 'nothing shows where*'
refused 'a 1 9 b 1 9 {1<a<b}' '*should compare two things*'
refused 'a 1 9 {sum(a)<5}' '*should follow the ) of the group that it adds up'
refused "$(repeated 21 '1 ( ') a 1 2" 'groups are nested more than 20 deep'
refused "$(repeated 30000 '1(')" 'there are more than 10,000 words*'
refused "$(repeated 1001 'a 1 2 ')" 'there are more than 1,000 fields*'
refused "a 1 9 $(repeated 9 '1 ( b 1 9 ) {sum(b)<9} ')" 'there are more than 8 sums'
refused "a 1 $(repeated 101 '1+')1" '*more than 100 parts'
unmade() {
    check "$1" expect '' 2 '' "try_fields: FIELDS: fields: $2" "$try" sample 0 "$1" 100
}
unmade '5 ( a 1 4 ) {distinct}' 'no input was found that meets {distinct}*'
unmade 'n 1 3 m 4 9 m ( u 1 n v 1 n ) {simple}' 'no input was found that meets {simple}*'
unmade '1 ( s [.SE] 1 1 ) {once[SE]}' 'no input was found that meets {once?SE]}*'
unmade 'n 1 9 {n>9}' 'no input was found that meets {n>9}*'
unmade '1000000000000 ( / )' '*the limit of 72 MB on an input*'
unmade 'n 1 12 / 1e18 ( a 1 1e9 )' '*the limit of 72 MB on an input*'
unmade '999 ( 999 ( 999 ( a 1 9 ) ) )' '*the limit of 72 MB on an input*'
unmade '6e6 ( / )' '*the limit of 72 MB on an input*'
unmade 'k 0 5 x 1 10/k' 'a bound of x can divide by zero*'
group "mistakes in the fields"

# at_limit FIELDS INPUT: a limit of the manual is met exactly, and max_cases takes none of it.
at_limit() {
    check "at a limit: $(printf '%.30s' "$1")" expect "1 $2" 0 '?*' '' "$validate" 2 "$1"
}
at_limit "$(repeated 1000 's [a] 1 1 ')" "$(repeated 1000 'a ')"
at_limit "$(repeated 20 '1 ( ') a 1 2 $(repeated 20 ') ')" 1
at_limit "a 1 $(repeated 99 '1+')1" 100
at_limit "$(repeated 8 '1 ( b 1 9 ) {sum(b)<9} ')" '1 2 3 4 5 6 7 8'
at_limit 'a 1 10^19999  b 1 1e1000000  x 0 0.999999999999999999' '1 1 0'
group "the limits of the fields"

# reads FIELDS INPUT RESULT...: each input is read, and gives that layout or that error.
reads() {
    fields=$1 inputs='' results=''
    shift
    while [ $# -gt 0 ]; do
        inputs=$inputs$1$nl results=$results$nl$2
        shift 2
    done
    printf '%s' "$inputs" >"$work/inputs"
    check "$fields" expect_file "$work/inputs" 0 "${results#"$nl"}" '' \
        "$try" read "$cases" "$fields"
}

reads 'n 1 9 / n(a_i -5 +5)' '+2 007 1' 'line 1: a_i?1] must be -5..5, got 007' \
    '02 -0 +3' '2 / 0 3' '2 / 1 2.0' 'line 2: a_i?2] must be a whole number, got 2.0' \
    '2 / 1' 'line 3: the input ends before a_i?2]' '1 / 1 / 1' 'line 3: there is more after the *'
reads 'x 1 9 x-1 1 9 a[i] 1 x-1 b 1 a[i]' '1 7 7 7' '1 7 7 7' '9 2 3 1' '*must be 1..2, got 3'
reads 'n 1 9 n 1 9 k 1 n' '1 5 5' '1 5 5' '5 1 2' '*k must be 1..1, got 2'
reads 's [(){}|"/] 1 9' '(){}|"' '(){}|"' 'a' '*s may hold only ?(){}|"/], got a'
reads 's [a-c-] 2 3' 'a-c' 'a-c' 'a' '*s must be 2..3 letters long, got a'
reads 'n 0 9 / n ( a 1 9 ) / n ( b 1 9 / ) k 1 9' '0 5' '0 /  / 5' '1 2 3 4' '1 / 2 / 3 / 4'
reads '2 ( 2 ( a 1 9 ) / )' '1 1 / 1 0' 'line 2: a?2]?2] must be 1..9, got 0'
reads 'n 0 5 / s [ab] n n / k 1 9' '0 3' '0 /  / 3' '1 a 3' '1 / a / 3'
reads 's [ab] 0 2 / t [ab] 0 2' ' / ab' ' / ab' 'ab' 'ab / ' ' / a /  / b' 'a / b'
reads 'x -0.50 9.99' '1.5' '1.50' '-.05' '-0.05' '10' '*x must be -0.50..9.99, got 10' \
    '1.234' '*at most 2 after its point*'
reads 'a -10^30 2^64 b a a+1' '-0010 -9' '-10 -9' \
    '18446744073709551616 18446744073709551617' '18446744073709551616 18446744073709551617' \
    '18446744073709551617 0' "*be -1$(repeated 30 0)..18446744073709551616, got *617" \
    '18446744073709551615 18446744073709551617' '*b must be *615..*616, got *617'
reads 'a 0 1e18' '18446744073709551617' '*a must be 0..1000000000000000000, got *'
reads '2 ( "+" k 1 9 / | "?" "a" / | "?" l 1 9 r l 9 / )' '+ 1 ? 2 3' '+ 1 / [?] 2 3' \
    '? a / ? 3 2' 'line 2: r?2] must be 3..9, got 2' \
    '- 1' 'line 1: 2 ( ... )?1] has no alternative that starts with -'
reads '1000000000000 ( / )' '' '*5,000,000 times with nothing in it'
reads 'k 0 5 x 1 10/k' '0 1' '*x has a bound that divides by zero*'
cases=50
reads 'n 1 100' '1 / 101' 'line 2: n must be 1..100, got 101' '2 7 8' '2 / 7 / 8' \
    '51' 'line 1: the number of cases must be 1..50, got 51'
reads 'n 1 9 / n ( a 1 9 ) {sum(n)<=2 sum(a)<=3}' '2 1 3 1 3' '2 / 1 / 3 / 1 / 3' \
    '2 2 1 1 1 1' '*total of 3 breaks {sum(n)<=2}' '1 2 2 2' '*total of 4 breaks {sum(a)<=3}'
reads 'n 1 9 n ( s [a] 1 9 ) k 1 1 {sum(len(s))<4}' '2 1 aa 1 1 aa 1' '*total of 4 breaks*'
cases=0
check "pasted spaces" expect '\357\273\2771\302\2402\r\n\032' 0 '1 2' '' "$validate" 0 'a 1 9 b 1 9'
check "a line a case" expect '2 1 5 2 6 7 8' 0 "1${tab}5${nl}2${tab}6 7" '*more after the last*' \
    "$validate" 0 't 1 9 / t ( n 1 9 / n ( a 1 9 ) / )'
check "a count that is not t" expect '2 5 6' 0 "2${tab}5 6" '' "$validate" 0 'n 1 9 / n ( a 1 9 )'
group "reading"

# has_sizes MAX_CASES FIELDS INPUT SIZES
has_sizes() {
    check "$2" expect "$3" 0 "$4" '' "$try" sizes "$1" "$2"
}
has_sizes 0 'n 1 50 q 1 2e5 x 0 9 / q ( l 1 n  s [a] 1 7 / )' '8 2 5 1 aaa 2 a' \
    'n = 8 of 50, q = 2 of 200000, len(s) = 3 of 7'
has_sizes 0 't 1 9 / t ( n 1 99 x 0.0 9.9 / 2 ( a 1 9 ) / )' '2 70 1.5 1 1 3 1 1 1' \
    't = 2 of 9 cases, n = 70 of 99'
has_sizes 0 'x 1 1e99' 12345 'len(x) = 5 of 100'
group "sizes"

comes_to() {
    reads "n 7 7 s [a] 3 3 x $1 $1" '7 aaa 999' "*x must be $2..$2, got 999"
}
comes_to '2.5e2' 250
comes_to 'n*(n-1)/2' 21
comes_to '(n+1)*-2^2' -32
comes_to '2^3^2-n-1' 504
comes_to 'min(n,50)+max(1,len(s),2)' 10
comes_to '-n/2*10+-n%4' -33
comes_to 'n*0.25+1' 2.75
comes_to 'n^30/n^28+n^30%10' 58
comes_to '(0-n)^25' -1341068619663964900807
comes_to 'min(10^30,n)-max(-10^30,1)' 6
reads '3 ( a # 2*# )' '2 2 6' '2 2 6' '1 2 2' '*a?3] must be 3..6, got 2'
group "expressions"

reads '4 ( a 1 9 / ) {distinct}' '4 3 2 1' '4 / 3 / 2 / 1' \
    '5 / 1 / 5 / 1' 'line 3: a?3] breaks {distinct}: it repeats number 1'
reads '2 ( a 1 9 b 1 9 ) {distinct}' '1 2 2 1' '1 2 2 1' '1 2 1 2' '*breaks {distinct}*'
reads '3 ( a -9 9 / ) {sorted}' '-2 1 1' '-2 / 1 / 1' '1 / -2 / 3' 'line 2: a?2] breaks {sorted}*'
reads '2 ( s [ba] 1 9 ) {sorted distinct}' 'aa b' 'aa b' 'a ab' 'a ab' 'b aa' '*{sorted}*' \
    'ab ab' '*{distinct}*'
reads '2 ( a -1e30 1e30 ) {sorted}' '9 10' '9 10' '-10 -9' '-10 -9' '-9 -10' '*{sorted}*' \
    '1 -10' '*{sorted}*'
reads '2 ( u 1 9 v 1 9 / ) {u!=v}' '1 2 / 3 3' 'line 2: v?2] breaks {u!=v}'
reads 'a 0 1e30 b 0 1e30 {a<b}' '100000000000000000000 100000000000000000001' '10* 10*1' \
    '100000000000000000001 100000000000000000001' '*breaks {a<b}'
for row in '< 2' '<= 23' '== 3' '!= 24' '>= 34' '> 4'; do
    "$try" sample 0 "n 2 4 {n${row% *}3}" 9 2>/dev/null | cut -c 3- | tr -d '\n' >"$work/listed"
    check "n ${row% *} 3" holds "$work/listed" "${row#* }"
done
reads '2 ( u 1 1e9 v 1 1e9 ) {acyclic}' '5 900 900 7' '5 900 900 7' '5 900 900 5' '*a cycle'
reads '2 ( u 1 1e9 v 1 1e9 ) {connected}' '1 2 2 3' '*no path between them'
reads 'n 2 9 n-1 ( u 1 # v #+1 #+1 ) {tree}' '3 1 2 1 3' '3 1 2 1 3'
reads '2 ( u 1 1e9 v 1 1e9 ) {route}' '7 1 7 1000000000' '7 1 7 1000000000' \
    '7 1 8 1000000000' '*no path leads from 1 to 1000000000'
reads '2 ( s [>.E] 2 2 / ) {once[E>]}' '.E / >.' '.E / >.' \
    '.E / ..' '*{once?E>]}: ?>] comes 0 times' \
    'EE / >.' 'line 2: 2 ( ... ) breaks {once?E>]}: ?E] comes 2 times'
reads '2 ( 2 ( "-" | s [.S] 1 2 ) {once[S]} / )' 'S . - .S' 'S . / - .S' 'S . - ..' '*0 times'
reads '2 ( a [ab] 1 9 b [ba] 1 9 / ) {simple}' 'a ab / a ba' 'a ab / a ba' \
    'a ab / ab a' 'line 2: a?2] breaks {simple}: its edge has come before' 'a b / b b' '*a loop'

reads '3 ( x 1 9 s [ab] 1 2 y 1 9 / ) {distinct(s,y) sorted(x)}' '1 b 1 1 a 1 2 a 2' '1 b 1 / *' \
    '1 a 1 / 2 b 1 / 3 a 1' 'line 3: s?3] breaks {distinct(s,y)}: it repeats number 1' \
    '2 a 1 / 1 b 1 / 3 a 2' 'line 2: x?2] breaks {sorted(x)}*'
reads '2 ( x 1 9 y 1 9 ) {sorted(y,x)}' '2 1 1 2' '2 1 1 2' '2 1 1 1' '*breaks {sorted(y,x)}*'
reads 'a 0 9 b 0 9 {b==0||a%b==0||a==7}' '5 0' '5 0' '6 3' '6 3' '7 2' '7 2' '5 2' '*b breaks {b==*'
reads 'a 0 9 b 0 9 {a>0 || b>0}' '0 1' '0 1' '0 0' '*b breaks {a>0||b>0}'
reads 'k 0 9 / s [a-z] 1 9 {count[a-c]<=k}' '2 abz' '2 / abz' \
    '2 / abc' 'line 2: s breaks {count?a-c]<=k}: ?abc] comes 3 times'
reads '2 ( s [.#] 2 2 t [a#] 1 1 / ) {count[#]>2}' '## a .. #' '## a / .. #' '#. a .. #' '*2 times'
reads 's [<]>] 3 3 {once[]] count[<>]!=1}' '<]>' '<]>' '<<>' '*0 times'
reads 'count[i] 1 9 ||x|| 1 9 a..b 1 9 {count[i]<||x||} a..b ( c 1 9 )' '1 2 1 7' '1 2 1 7' \
    '2 2 1 7' '*breaks {count?i]<||x||}'

compile "$work/graphs" tests/project/fields/graphs.c
awk 'function extend(text, left,    a, b) {
         if (left == 0)
             print text
         for (a = 1; a <= n && left > 0; a++)
             for (b = 1; b <= n; b++)
                 extend(text " / " a " " b, left - 1)
     }
     BEGIN { for (n = 1; n <= 4; n++) for (m = 0; m <= 3; m++) extend(n " " m, m) }' >"$work/all"
graph='n 1 40  m 0 780 / m ( u 1 n  v 1 n / )'
for promise in tree simple connected acyclic route; do
    "$work/graphs" $promise <"$work/all" >"$work/want"
    "$try" read 0 "$graph {$promise}" <"$work/all" | sed 's/^line.*/breaks/; s/^[0-9].*/keeps/' \
        >"$work/got"
    check "{$promise}, on every small graph" same_lines "$work/want" "$work/got"
done

# Its edges, with a name for each vertex. A vertex with no edge has no name, so those are left out.
named='m 0 780 / m ( a [a-z] 1 9  b [a-z] 1 9 / )'
awk '{ split("", seen); count = 0; for (i = 4; i <= NF; i++) count += $i != "/" && !seen[$i]++ }
     count == $1' "$work/all" >"$work/covered"
for promise in tree simple connected acyclic; do
    "$work/graphs" $promise <"$work/covered" >"$work/want"
    awk 'BEGIN { split("a aa ab ba", name); name["/"] = "/" }
         { $1 = ""; for (i = 4; i <= NF; i++) $i = name[$i]; print }' \
        "$work/covered" | "$try" read 0 "$named {$promise}" |
        sed 's/^line.*/breaks/; s/^[0-9].*/keeps/' >"$work/got"
    check "{$promise}, with names" same_lines "$work/want" "$work/got"
done
group "promises"

reads '1..2 ( a 0 9 b 0 9 / ) "0" "0"' '0 1 2 0 0 0' '0 1 / 2 0 / 0 0' \
    '0 0' 'line 1: 1..2 ( ... ) comes only 0 times' '1 1' '*the input ends before "0"' \
    '1 1 / 2 2 / 3 3 / 0 0' 'line 3: 1..2 ( ... ) comes over 2 times'
reads '0..9 ( a 1 9 )' '1 / 2 3' '1 2 3' '1 0' '*a?2] must be 1..9, got 0'
reads 'n 1 9 / 0..(n-1) ( a 1 9 / ) z -9 -1 k 1 9' '3 4 5 -2 6' '3 / 4 / 5 / -2 6' \
    '1 4 -2 6' '*over 0*'
reads '1..9 ( a 0 9 b 0 9 / ) x 0 0 y 0 0 / k 1 9' '0 1 0 0 5' '0 1 / 0 0 / 5'
reads '1..9 ( 0..9 ( a 1 9 ) / )' '1 2 /  / 3' '1 2 /  / 3'
reads '1..9 ( a 1 9 ) / k 1 9' ' / 1 2 / 3' '1 2 / 3' '1 2 3' '*the input ends before k'
has_sizes 0 '1..9 ( "x" h 1 5 / )' 'x 1 x 2' 'count(h) = 2 of 9'
group "groups with no count"

# made FIELDS [COUNT]: the inputs go to $work/made, each after its stage. None may be missing.
made() {
    fields=$1
    "$try" sample "$cases" "$1" "${2:-200}" >"$work/made" 2>"$work/note"
    cut -c 3- "$work/made" >"$work/texts"
    "$try" read "$cases" "$1" <"$work/texts" >"$work/again"
    check "$1: each reads back" same_lines "$work/texts" "$work/again"
}

# In these conditions $1 is the first number, with no / among the rest; s is the stage; and
# all(FROM, STEP, LOW, HIGH) is whether each number from there is so much above the one before.
count_where() {
    awk 'function all(from, step, low, high,    i) {
             for (i = from + step; i <= NF; i += step)
                 if ($i - $(i - step) < low || $i - $(i - step) > high)
                     return 0
             return 1
         }
         function is_square(n,    root) {
             for (root = n; root * root > n;)
                 root = int((root + int(n / root)) / 2)
             return root * root == n
         }
         function total(from,    i, sum) {
             for (i = from; i <= NF; i++)
                 sum += $i
             return sum
         }
         function kinds(from,    i, seen, count) {
             for (i = from; i <= NF; i++)
                 count += !seen[$i]++
             return count
         }
         function fewest(from,    i, times, least) {
             for (i = from; i <= NF; i++)
                 times[$i]++
             for (i in times)
                 least = least && least < times[i] ? least : times[i]
             return least
         }
         { s = $1; gsub(/ \//, ""); $0 = substr($0, 3) }
         '"$1"' { found++ }
         END { print found + 0 }' "$work/made"
}
some() {
    check "$fields: some $1" test "$(count_where "$1")" -gt 0
}
every() {
    check "$fields: every $1" test "$(count_where "!($1)")" -eq 0
}

for promises in tree simple connected acyclic 'simple connected' 'acyclic simple' \
    'acyclic connected' route 'route simple acyclic'; do
    made "$graph {$promises}"
    # shellcheck disable=SC2086 # the words are the arguments
    check "{$promises}" matches "$("$work/graphs" $promises <"$work/texts" | sort -u)" keeps
    [ "$promises" = tree ] || some '$1 == 40 && $2 == 780'
done
made 'n 2 2000 m 1 99 / m ( u 1 n v 1 n / ) {route}'
some '$1 == 2000 && $2 == 99 && kinds(3) == 100'
made "$named {tree}"
every '$1 == 0 || kinds(2) == $1 + 1'
some '$1 == 780 && length($2) == 9'
made "$named {simple connected}" 1000
every '$1 == 0 || kinds(2) <= $1 + 1 && $2 != $3'
some 's == 1 && $1 > 4 && kinds(2) == $1 && fewest(2) == 2'
some '$1 == 780 && kinds(2) > 700'
made 'm 1 999 / m ( a [A-E] 1 1 b [A-E] 1 1 / ) {simple}'
every '$1 <= 10'
some '$1 > 6'
made 'h 1 50 w 1 50 / h ( row [SE.#] w w / ) {once[SE]}'
every '/^[^S]*S[^S]*$/ && /^[^E]*E[^E]*$/'
some 's == 0 && /#/'
some '$1 == 50 && $2 == 50 && /^[0-9 ]*S[. ]*E$/'
some '$1 == 50 && $2 == 50 && /[.].*E.*#.*S.*[.]/'
made 'n 2 2000 m 1 2000 / m ( u 1 n v 1 n w 1 9 / ) {simple connected u<v}' 100
some '$1 == 2000 && $2 == 2000'
some '$1 < 70 && $2 == 2000'
every '$3 < $4 && $2 >= $1 - 1 && $2 <= $1 * ($1 - 1) / 2'
made 'n 1 5000 / n ( p 1 n ) {distinct}' 100
every 'kinds(2) == $1 && total(2) == $1 * ($1 + 1) / 2'
some '$1 == 5000 && all(2, 1, 1, 1)'
some '$1 == 5000 && all(2, 1, -1, -1)'
some '$1 == 5000 && !all(2, 1, -1, 1)'
made 'n 1 1e9 / 5 ( a 1 n ) {sorted distinct}'
every 'all(2, 1, 1, 1e9) && $6 <= $1'
made 'n 1 300 / n ( a 1 1e9 ) {sorted distinct}'
some '$1 == 300 && all(2, 1, 1, 1) && $NF == 1e9'
some '$1 == 300 && all(2, 1, 1, 1) && $2 == 1'
made 'n 1 999 / n ( s [ab] 1 3 ) {distinct}'
every 'kinds(2) == $1'
some '$1 == 14'
made 'n 2 30 m 1 999 / m ( l 1 n r l n / ) {distinct}' 100
some '$1 == 30 && $2 == 30 * 31 / 2'
made 'n 1 999999 {n%100==7}'
every '$1 % 100 == 7'
some '$1 == 999907'
made 'h 1 2000 w 1 2000 {h*w<=2000} / h ( s [.#] w w / )' 100
every '$1 * $2 <= 2000'
some '$1 == 2000'
some '$2 == 2000'
some '$1 > 25 && $2 > 25 && $1 * $2 > 1900 && $3 !~ /[.]/'
made 'n 1 50 s 1 1e9 / n ( a 1 1e9 ) {sum(a)==s}'
every 'total(3) == $2'
some '$1 == 50 && kinds(3) > 25'
made 'n 2 99 q 1 99 / n-1 ( u 0 n-1 v 0 n-1 / ) {tree} q ( "1" x 0.0 9.9 / | "2" l 1 n r l n / )'
some '$1 == 99 && $2 == 99 && /[.]/ && / 2 1 99/'
made 'n 1 500 / n ( x 1 n y 1 n / ) {distinct(x) distinct(y) sorted(y)}' 100
every 'all(3, 2, 1, 1) && total(2) == $1 * ($1 + 1)'
some '$1 == 500 && !all(2, 2, -1, 1)'
made 'n 1 999 / n ( l 1 1e9 r l 1e9 / ) {sorted(l) sorted(r)}' 100
every 'all(2, 2, 0, 1e9) && all(3, 2, 0, 1e9)'
some '$1 == 999 && kinds(2) > 1900'
made 'n 1 999 / n ( x 1 20 y 1 10 w 1 9 / ) {distinct(x,y)}' 100
every '$1 <= 200'
some '$1 == 200'
made 'n 2 300 / n-1 ( u 1 n v 1 n w 1 n-1 / ) {distinct(w) tree u<v}' 100
some '$1 == 300 && !all(4, 3, -1, 1)'
made 'a -1e9 1e9 b -1e9 1e9 {a==0||b==0}'
every '$1 == 0 || $2 == 0'
some '$1 == 1e9'
some '$2 != 0'
made 'n 1 999 k 0 n / s [01] n n {count[1]==k}'
every 'gsub(/1/, "1", $3) == $2'
some '$1 == 999 && $2 > 99 && $2 < 900 && $3 ~ /1010/'
made 's [a-z] 1 999 {count[a-c]>=50}' 100
every 'gsub(/[abc]/, "a") >= 50'
made 'h 1 20 w 1 20 / h ( row [#.] w w / ) {count[.]<=50}'
every 'gsub(/[.]/, ".") <= 50'
some '$1 == 20 && $2 == 20 && gsub(/[.]/, ".") == 50 && $3 == $8 && $3 ~ /[.]#/'
some '$1 == 20 && $2 == 20 && /#[.]#.*#[.]#.*#[.]#.*#[.]#.*#[.]#/'
made '1 ( s [.ABCDEF] 6 7 ) {once[ABCDEF]}' 100
made '1..999 ( a 0 1 b 0 1 / ) "0" "0"' 100
some 'NF == 2 * 999 + 2 && / 0 1 1 0 /'
made '1..9 ( n 0 1 / n ( a 1 9 ) / ) "0" "0"' 100
some '$1 == 0'
made '1..99 ( n 1 999 / n ( a 1 1 ) / ) {sum(n)<=999} z 0 0' 100
every 'total(1) <= 2 * 999'
some '$1 == 999'
some 'NF == 99 + 999 + 1'
cases=500
made 'n 2 3000 / n-1 ( u 1 n v 1 n / ) {tree} {sum(n)<=3000}' 100
every 'NF - 1 + $1 <= 2 * 3000'
some '$1 == 500 && NF - 1 + $1 == 2 * 3000'
some '$1 == 1 && $2 == 3000'
made 'n 1 900 m 1 900 / n ( m ( a 0 1 ) / ) {sum(n*m)<=900}' 100
every 'NF - 1 - 2 * $1 <= 900'
some '$1 == 500'
some '$1 == 1 && $3 == 900'
made 'n 1 900 / n ( s [a-z] 1 900 / ) {sum(len(s))<=900 sum(n)<=900}' 100
some '$1 == 1 && length($3) == 900'
cases=0
group "every input keeps its promises"

made 'n 1 300 / n ( a -1e9 1e9 )' 1000
sed -n 's/^0 //p' "$work/made" | head -n 6 | tr '\n' , >"$work/first"
check "the simplest first" holds "$work/first" '1 / 0,1 / 1,2 / 0 0,2 / 0 1,2 / 1 0,2 / 1 1,'
check "the stages" matches "$(cut -c 1 "$work/made" | sort | uniq -c | tr -s ' \n' ' ')" \
    ' 300 0 6?? 1 80 2 2? 3 '
check "each list of 3 over 3 values" test "$(count_where 's == 0 && /^3( -1| 0| 1)*$/')" -eq 27
check "few repeats" test "$(sort -u "$work/texts" | wc -l)" -gt 900
every 's != 1 || $1 <= 10'
some 's == 1 && NR <= 100 && total(2) > 2147483648'
some 's == 1 && NR <= 100 && $1 > 4 && kinds(2) <= 3'
some 's == 1 && / -1000000000/ && / 1000000000/ && / 0/'
some 's == 1 && / 999999999/ && kinds(2) > 5'
some 's == 1 && $1 > 5 && kinds(2) == 2 && $2 % 1000 > 100 && $2 % 1000 < 900 && $2 > 1e6'
check "each size from 20 to 32" matches "$(awk '$1 == 2 && $2 >= 20 && $2 <= 32 { print $2 }' \
    "$work/made" | sort -u | tr '\n' ' ')" '20 21 22 23 24 25 26 27 28 29 30 31 32 '
some 's == 2 && $1 > 100 && kinds(2) < $1 / 2'
some 's == 2 && $1 > 100 && kinds(2) > $1 * 0.8'
every 's != 3 || $1 == 300 || $1 == 26'
some 's == 3 && total(2) == 300 * 1e9'
some 's == 3 && total(2) == -300 * 1e9'
some 's == 3 && kinds(2) == 1 && $2 > -1e9 && $2 < 1e9'
some 's == 3 && all(2, 1, 1, 1e9) && $NF == 1e9'
some 's == 3 && all(2, 1, -1e9, -1)'
some 's == 3 && $2 == -$3 && $2 * $2 == 1e18 && all(2, 2, 0, 0)'
some 's == 3 && total(2) == -298 * 1e9 && $NF == 1e9'
some 's == 3 && kinds(2) == 4 && total(2) > 299 * 1e9'
some 's == 3 && kinds(2) == 3 && / -1 / && / 0 /'
"$try" sample 0 "$fields" 1000 >"$work/again"
check "the same each time" same_lines "$work/made" "$work/again"
"$try" sample 0 "$fields" 100 1 >"$work/again"
check "a later round is new" test "$(cut -c 3- "$work/again" | grep -cFxf "$work/texts")" -lt 40
check "and has no smallest" matches "$(cut -c 1 "$work/again" | sort -u | tr -d '\n')" 123

made 'n 2 300 / n-1 ( u 1 n v 1 n / ) {tree}' 1000
some 's == 3 && all(2, 2, 1, 1) && all(3, 2, 1, 1)'
some 's == 3 && all(2, 2, 0, 0)'
some 's == 3 && /^300 1 2 1 3 3 4 3 5 5 6 5 7 /'
some 's == 3 && /^300 1 2 1 3 2 4 2 5 3 6 3 7 /'
some 's == 3 && all(2, 2, -2, 3) && !all(2, 2, 0, 2)'
some 's == 3 && $2 > $3 && $2 > 9 && !all(3, 2, 1, 1)'
made 's [a-z] 1 1000 / p [a-z] 1 1000' 1000
check "all with up to 5 letters, of a and b" \
    test "$(count_where 's == 0 && /^[ab ]*$/ && length($0) <= 6')" -eq 196
some 's == 3 && length($1) == 1 && length($2) == 1000'
made 'n 3 300 m 3 300 / m ( u 1 n v 1 n / ) {simple connected}' 1000
some 's == 3 && $1 == 300 && fewest(3) == 2'
made 'n 1 300 / n ( name [a-z] 1 20 / ) sought [a-z] 1 20' 1000
some 's == 2 && $1 > 20 && kinds(2) > 5 && fewest(2) > 1 && length($NF) > 5'
some 's == 2 && $1 > 20 && kinds(2) == $1 + 1'
made 'N 1 14  M 1 14' 1000
check "all 196, once each" matches "$(sort -u "$work/texts" | wc -l) $(wc -l <"$work/texts")" \
    '*196 *196'
check "and it says so" holds "$work/note" '*all the legal inputs'
made 'a -1e30 1e30 b 1e25 1e25+99'
some '$1 "" == "-1'"$(repeated 30 0)"'"'
some '$1 "" == "1'"$(repeated 30 0)"'" && $2 ~ /099$/'
some 'length($1) > 25 && $1 !~ /000$/ && $2 !~ /(00|99)$/'
made 'x 0.00000 99.99999'
some '/^[1-9][0-9]*[.]50000$/'
made 'x 1 1e999'
every 's == 3 || length($1) < 20'
some 'length($1) == 999'
made 'n 0 5 / s [ab] n n'
some '$0 ~ /^0 *$/'
made 'a 1 1e18 b 1 1e18' 1000
some '$1 "" == $2 "" && length($1) > 12 && $1 !~ /(000|999)$/'
group "the order of the inputs, and their shapes"

# before_any LARGE SMALL: an input that is SMALL comes before the first that is LARGE.
before_any() {
    check "$fields: $2 before $1" \
        test "$(count_where "$1 { is_past = 1 } !is_past && $2")" -gt 0
}
for limit in 50 2000; do
    made "n 1 $limit / n ( a 1 1e9 )" 1000
    some 'NR <= 100 && $1 == 9'
    some 'NR <= 100 && $1 >= 40'
    some 'NR <= 100 && $1 <= 10 && / 1000000000/'
    some "NR <= 100 && \$1 == $limit"
    before_any '$1 > 30' '$1 == 30'
    check "few early inputs at the limit" test "$(count_where 'NR <= 300 && s == 3')" -le 10
done
made 'n 1 1e18' 1000
some 'NR <= 100 && $1 == 1e18'
some 'NR <= 100 && $1 > 1000 && $1 < 1e6'
before_any '$1 > 32' '$1 >= 27 && $1 <= 30'
some '$1 == 2147483648'
some '$1 > 1000 && $1 ~ /^10*1$/'
made 'n 1 1e14' 1000
some '$1 > 1e9 && $1 % 5 > 0 && $1 % 64 > 0 && is_square($1)'
made 'n 1 8 / n ( a 1 1e9 )' 1000
every 'NR > 50 || $1 < 8'
made 'n 1 1000' 1000
check "all of a small domain" test "$(sort -u "$work/texts" | wc -l)" -eq 1000
some 'NR <= 100 && $1 == 1000'
some 'NR <= 100 && $1 > 200 && $1 < 800'
before_any '$1 > 30' '$1 == 30'
group "the stages take turns"

if in_full; then
    cases=10000
    made 'n 1 20000 / n ( a 1e17 1e18 )' 8
    some '$1 == 10000'
    some '$1 == 1 && $2 == 20000'
    every 'length($0) < 1e7'
    check "the note" holds "$work/note" '*each size reaches its limit alone.'
fi
cases=0
made 'n 1 100 / n ( a 1 9 )' 100
check "every stage in a short plan" matches "$(cut -c 1 "$work/made" | sort -u | tr -d '\n')" 0123
check "no note" holds "$work/note" ''
check "a limit out of reach" expect '' 0 '' '*The limit of n is more than any judge would send*' \
    "$try" sample 0 'n 1 1e12 / n ( a 1 9 )' 0
made 'n 1 1e18 / n ( 0 ( a 1 9 ) )' 4
some '$1 > 1e6'
group "limits that are too much together"
