# The parts of a report. Takes $desk, and what prepare gives.

# excerpt LABEL FIRST_LINE [COLUMNS] < text: at most five short lines.
excerpt() {
    awk -v label="$1" -v first="$2" '
        function show(text) { printf "  %-9s %s\n", label, text; label = "" }
        NR >= first && NR < first + 5 { show($0 == "" ? "(blank line)" : $0) }
        END {
            if (NR < first) show("(nothing)")
            else if (first > 1 || NR > 5) show("... (from line " first " of " NR ")")
        }' | printable "${3:-109}"
}

# show_errors FAILURE: a runtime's complaint and its place in the user's file, or how stderr ends.
show_errors() {
    [ -s "$1/err" ] || return 0
    label=stderr
    ! grep -Eq 'runtime error: |AddressSanitizer' "$1/err" || label=${sanitize:+finding}
    as_users <"$1/err" | file=${shown?}: awk '
        { line[NR] = $0; delete line[NR - 5] }
        at && NR == at + 1 && /^[^\t]/ && !/^(note:|==| +at |AddressSan|READ|WRITE)/ { said = said "\n" $0; next }
        at && !placed && index($0, ENVIRON["file"]) { sub(/^[ \t]*(#[0-9]+ [^ ]* )?/, ""); said = said "\n" $0; placed = 1 }
        /^Traceback / { python = 1 }
        !at && /^[A-Za-z.]*(Error|Exception)[: ]|^panic: |^fatal error: |panicked at|runtime error: |ERROR: |Assertion |^terminate / {
            sub(/^.*ERROR: /, ""); sub(/ on [a-z ]*address 0x.*/, ""); sub(/^\/usr\/.*: Assertion /, "Assertion ")
            at = NR; said = $0; placed = index($0, ENVIRON["file"])
        }
        END { if (at && !python) print said; else for (i = NR - 4; i <= NR; i++) if (i in line) print line[i] }' |
        excerpt "${label:-stderr}" 1 200
}

# describe_ending FAILURE: what happened in place of an answer.
describe_ending() {
    read -r verdict ending code <"$1/result"
    case $verdict/$ending in
    RE/signal) echo "killed by signal $code (SIG$(kill -l "$code"))" ;;
    RE/*) echo "exit code $code" ;;
    TLE/*) echo "not finished after ${seconds:?} s" ;;
    MLE/*) echo "more than ${megabytes:?} MB of memory" ;;
    OLE/*) echo "32 MB of output" ;;
    esac
}

# in_one_line FAILURE: its input, with / for a line break.
in_one_line() {
    awk 'NR <= 4 { printf "%s%s", (NR > 1 ? " / " : ""), $0 } END { print (NR > 4 ? " / ..." : "") }' "$1/case.in"
}

# show_failure FAILURE: the input and both outputs, from the first wrong line if they are long.
show_failure() {
    read -r verdict ending code <"$1/result"
    from=1
    [ "$verdict" != WA ] || from=$((code > 4 ? code : 1))
    excerpt input $((from + (from > 1 && ${max_cases:?} > 0))) <"$1/case.in"
    excerpt expected $from <"$1/case.out"
    if [ "$verdict" = WA ]; then
        excerpt got $from <"$1/got"
        [ "$code" = 1 ] || echo "  The first difference is on line $code of the output."
        [ "$ending" != spaces ] || echo "  Only whitespace differs."
    else
        echo "  got       $(describe_ending "$1")"
    fi
    show_errors "$1"
    cat "$1/remark"
}

# The first few about the user's own file. Those that seldom mean a fault come last.
show_warnings() {
    [ -s "${desk:?}/messages" ] || return 0
    file=$shown: awk 'index($0, ENVIRON["file"]) == 1 && /[Ww]arning: / && !seen[$0]++ {
        if (/unused|never used|sign-compare|parentheses|indentation/) minor = minor $0 "\n"; else print }
        END { printf "%s", minor }' "$desk/messages" | sed '1,3!d; s/^/  /' | printable 200
}

show_compile_error() {
    awk '/[Ww]arning: / { warning = 1 } /error[:[]|Error|undefined reference|^  File / { warning = 0 }
        !warning && !/^In file included|^  *from |: (In|At) [a-z]|required (from|by) [^h]|^    at /' "$desk/messages" |
        sed '1,12!d' | printable 157
    case $ending in
    TLE | MLE | OLE) echo "The compiler was stopped: it may take ${compile_seconds:?} s and ${compile_megabytes:?} MB." ;;
    esac
    show_warnings
    awk -v space="$(printf '\302\240')" 'index($0, space) {
        print "The file holds non-breaking spaces (U+00A0), as code pasted from a web page often does."
        print "The first is at line " NR ", column " index($0, space) ". Replace them with ordinary spaces."
        exit
    }' "$desk/source"
    case $(od -An -N2 -tx1 "$desk/source" | tr -d ' ') in
    fffe | feff) echo "The file is saved as UTF-16. Save it as UTF-8." ;;
    *) iconv -f UTF-8 -t UTF-8 "$desk/source" >/dev/null 2>&1 || echo "The file is not UTF-8. Save it as UTF-8." ;;
    esac
}

# conclude VERDICT TEXT: the last line, and the exit status.
conclude() {
    case $1 in AC) colour=32 status=0 ;; error) colour=31 status=2 ;; *) colour=31 status=1 ;; esac
    progress ''
    if in_colour; then printf '\033[1;%sm%s\033[0m  ' $colour "$1"; else printf '%s  ' "$1"; fi
    printf '%s' "$2" | tr '\n' '?' | printable
    exit $status
}
