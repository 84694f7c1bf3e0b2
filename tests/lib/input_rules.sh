# The input rules, for any program. Texts here have ";" for a line end.
#
# test_input_rules HEAD LAST ENDING BEFORE ANSWER NAME TOO_LARGE
# HEAD LAST is a clean input, LAST being its last number, called NAME. ENDING is what then closes
# the input, if anything must. BEFORE is the output up to the last case, and ANSWER the rest.
# A suite sets $open_ended if whatever follows the last case is part of it.
test_input_rules() {
    : "${subject:?}" "${root:?}" "${work:?}" "${nl:?}"
    head=$1 last=$2 ending=$3 name=$6 too_large=$7
    before=$(echo "$4" | tr ';' '\n') answers=$(echo "$4$5" | tr ';' '\n')
    last_line=$(($(echo "$head" | tr ';' '\n' | wc -l)))
    check_rules "$root/build/$subject"
    check "a read error in a number" expect "$(spelled "$head$last" '')" 1 "$before" \
        "$subject: line $last_line: cannot read the input" probe stalled "$program"
    group "input rules"
}

# spelled TEXT SED_SCRIPT: a printf format.
spelled() {
    sed "$2${nl}s/;/\\\\n/g" <<EOF
$1
EOF
}

# reads_clean WHAT SED_SCRIPT
reads_clean() {
    check "$1" expect "$(spelled "$head$last;" "$2")" 0 "$answers" '' "$program"
}

# refuses WORD MESSAGE [SED_SCRIPT]: with WORD for the last number.
refuses() {
    check "$1 is refused" expect "$(spelled "$head$1;" "${3:-}")" 1 "$before" \
        "$subject: line $last_line: $2" "$program"
    check "the message for $1 is one printable line" one_printable_line
}

one_printable_line() {
    { IFS= read -r message && ! read -r _; } <"$work/errors" || return
    case $message in *[!\ -~]*) false ;; esac
}

# streams CASE ANSWER: 100,000 cases, amid 4 MB of blanks, take no more memory than one.
streams() {
    for cases in 1 100000; do
        awk -v cases="$cases" -v line="$1" 'BEGIN {
            print cases
            for (i = 0; i < cases; i++)
                printf "%s%40s\n", line, ""
        }' >"$work/long"
        probe peak "$root/build/$subject" <"$work/long" 2>"$work/peak$cases" | uniq -c >"$work/got"
    done
    growth=$(($(tail -n 1 "$work/peak100000") - $(cat "$work/peak1")))
    holds "$work/got" "*100000 $2" && [ $growth -le 700 ]
}

# check_rules PROGRAM: on the input last given to test_input_rules.
check_rules() {
    program=$1
    little='s/./&\\000/g; s/^/\\377\\376/' big='s/./\\000&/g; s/^/\\376\\377/'
    reads_clean 'clean' ''
    reads_clean 'tabs, spaces and blank lines' 's/ / \\t /g; s/;/ \\t;; /g; s/^/; /'
    reads_clean 'CRLF' 's/;/\\r;/g'
    reads_clean 'CR' 's/;/\\r/g'
    reads_clean 'no final newline' 's/;$//'
    reads_clean 'a final Ctrl-Z' 's/$/\\032/'
    reads_clean 'Ctrl-Z straight after a number' 's/;$/\\032/'
    reads_clean 'plus signs' 's/[0-9][0-9]*/+&/g'
    reads_clean 'leading zeros' 's/[0-9][0-9]*/00&/g'
    reads_clean 'many leading zeros' 's/[0-9][0-9]*/0000000000000000000000000000000000000000&/g'
    reads_clean 'a byte-order mark' 's/^/\\357\\273\\277/'
    reads_clean 'U+00A0' 's/ /\\302\\240/g; s/;/\\302\\240;/g'
    reads_clean 'U+00A0 in Windows-1252' 's/ /\\240/g; s/;/\\240;/g'
    reads_clean 'U+3000' 's/ /\\343\\200\\200/g; s/;/\\343\\200\\200;/g'
    reads_clean 'U+200B, even inside numbers' 's/./&\\342\\200\\213/g'
    reads_clean 'UTF-16 from PowerShell' "$little; s/;/\\\\r\\\\000;/g"
    reads_clean 'big-endian UTF-16' "$big"
    reads_clean 'UTF-16 with U+3000' "$little; s/;/\\\\000\\\\060;/g"
    [ "$ending" ] || reads_clean 'one number a line' 's/ /;/g'
    [ "$ending" ] || reads_clean 'all on one line' 's/;/ /g'

    for word in 3.5 3x6 3,6 1e3 + - 3+ --3 abc; do
        refuses "$word" "$name must be a whole number, got $word"
    done
    for word in -3 "$too_large" 18446744073709551619; do
        refuses "$word" "$name must be [0-9]*..[0-9]*, got $word*"
    done
    refuses 9999999999999999999999999999999999999999 "$name must be *, got 9*9...*"
    refuses '3\033c' '* got 3[?]c'
    refuses '3\0003' '* got 3[?]3'
    refuses '\357\274\223' '* got [?]'
    refuses '\340\200\263' '* got [?]'
    refuses '3\377' '* got 3[?]'
    for line_ends in 's/;/\\r;/g' 's/;/\\r/g' "$little" "$big"; do
        refuses x '* got x' "$line_ends"
    done
    check "cut short" expect "$(spelled "$head" 's/;$/; /')" 1 "$before" \
        "$subject: line $last_line: the * ends before $name*" "$program"
    check "empty" expect '' 1 '' "$subject: line 1: the input ends before *" "$program"
    check "only blanks" expect ' \n\n' 1 '' "$subject: line 3: the input ends before *" "$program"
    data_line=$((last_line + 2 + (${#ending} > 0)))
    [ "${open_ended:-}" ] ||
        check "more data" expect "$(spelled "$head$last$ending;;7 x;8;" '')" 0 "$answers" \
            "$subject: line $data_line: warning: ignoring data after the last case" "$program"
    # shellcheck disable=SC2016 # $0 is the inner shell's
    check "a failed write" expect "$(spelled "$head$last;" '')" 1 '' \
        "$subject: cannot write the output" sh -c 'exec "$0" 1</dev/null' "$program"
    for word in -h --help; do
        check "$word" expect '' 0 "usage: $subject *Ctrl-D*" '' "$program" $word
    done
    check "an argument" expect '' 2 '' "usage: $subject *" "$program" input.txt
}

# test_textbook FORMAT NAME TOO_LARGE: bad input in place of %s gets one line and exit 1.
test_textbook() {
    check "build textbook.c" compile "$work/textbook" "$subject/textbook.c" -std=c99
    for word in '' x 3.5 -3 "$3" 4294967299000000000000 18446744073709551619; do
        check "textbook.c refuses '$word'" expect "${1%%%s*}$word${1#*%s}" 1 '' \
            "$2 must be a whole number *" "$work/textbook"
    done
    group "textbook.c"
}
