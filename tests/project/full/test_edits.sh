# The table of edits is checked, each row against its example, and so are a language's limits.
. tests/lib/check.sh
. tests/lib/judging.sh

put p/a.in '1\n'
put p/a.out '3\n'
in_c 'int apples = 0; printf("%d\n", apples);'
check "every row of ours does what its example says" judged 1 '*  No fix: * tried*WA *' \
    --fix=0.001 p mine.c
for problem in asymtiling domino_grid; do
    check "so do $problem's" judged 1 '*  No fix: *' --fix "$problem" --run false
done

# refused PATTERN LINES: after a first line that names a slip.
refused() {
    printf 'slip a slip\n%s\n' "$2" >p/edits.txt
    check "$2" judged 2 "judge.sh: p/edits.txt:$1" --fix p mine.c
}

refused '2: the row has no target*' '3 a => "b"'
refused '2: a ]] has no [[][[] *' '3 a ]] => "b"'
refused '2: a [[][[] has no ]] *' '3 [[ a => "b"'
refused '2: a target stands inside*' '3 [[ [< a ]] => "b" "c"'
refused '2: *at most 4 targets' '3 [< a [< b [< c [< d [< => "1" "2" "3" "4" "5"'
# shellcheck disable=SC2016 # the names are the table's
{
    refused '2: *at most 6 named*' '3 $word $word1 $word2 $word3 $word4 $word5 $word6 [< => "1"'
    refused '2: no shape or set is called $lost' '3 [[ $lost ]] => "b"'
    refused '2: a text has $term, *' '3 [[ a ]] => "$term"'
}
refused '2: *a text for each of its 2 targets' '3 [> a [< => "b"'
refused '2: *regular expression' '3 [~( => "b"'
refused '2: this is no heading, and no row*' '3 [[ a ]]'
refused '2: a text after => has no closing quote' '3 [[ < ]] => "<= => ">"'
refused '2: no language is called Pyton' 'in all but Pyton'
refused '2: no finding has the tag never' 'for never'
refused '2: the row needs an example*' '3 [[ a ]] => "b"'
refused '2: the row does not do what its example says; it gives b; ' '3 [[ a ]] => "b"
    - a;
    + c;'
put p/edits.txt '3 [[ a ]] => "b"\n'
check "no slip" judged 2 "*edits.txt:1: *'slip NAME'*" --fix p mine.c
group "a wrong table"

put p/findings.awk 'function own_rules() { rule_finding("few", "too few apples", "Count them.") }\n'
put p/edits.txt 'slip three apples short\nonly few\n1 apples = [[ 0 ]] => "3"
    - apples = 0;\n    + apples = 3;\n'
check "its rule and its row" judged 1 '*Looks like: too few apples*mine.c:3: three apples short*' \
    --fix=200 p mine.c
put p/findings.awk 'function own_rules() { finding("too few apples", "Count them.") }\n'
rm p/edits.txt
check "a rule with no tag" judged 1 '*Looks like: too few apples*No fix*' --fix=0.001 p mine.c
group "a folder's own"
rm -rf "$root/build/fixed$work"
