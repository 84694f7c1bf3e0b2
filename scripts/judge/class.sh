# Judges many submissions, a few at a time, and prints a row for each. Takes $work.

# enrol PATH [FOUND]: gives each file at or under it the folder $work/NUMBER, and counts them in
# $files. An executable is judged only if it was named: a folder may hold the teacher's scripts.
enrol() {
    if [ -d "$1" ]; then
        for entry in "${1%/}"/*; do
            [ -h "$entry" ] && [ -d "$entry" ] || [ ! -e "$entry" ] || enrol "$entry" found
        done
        return
    fi
    files=$((files + 1))
    mkdir "${work:?}/$files" && printf '%s' "$1" >"$work/$files/name" || exit 2
    find_language "$1" || [ ! -e "$1" ] || { [ -z "${2:-}" ] && is_program "$1"; } || mkdir "$work/$files/claimed"
}

# By its first bytes as well, since on some disks every file is executable: #!, ELF or Mach-O.
is_program() {
    [ -f "$1" ] && [ -x "$1" ] && od -An -N2 -tx1 <"$1" | tr -d ' ' | grep -Eq '2321|7f45|cffa|cafe'
}

# Takes each file that no other lane has: only one mkdir can succeed.
lane() {
    turn=0
    while [ $((turn += 1)) -le "$files" ] && [ ! -e "$STOP" ]; do
        mkdir "$work/$turn/claimed" 2>/dev/null || continue
        progress "judging $turn of $files"
        (judge_one "$(cat "$work/$turn/name")" "$work/$turn") >"$work/$turn/printed" 2>"$work/$turn/complaint"
        [ $? -le 1 ] || { echo error >"$work/$turn/printed" && sed 's/^[^ ]*: //; 1!d' "$work/$turn/complaint" >"$work/$turn/brief"; }
        (cd "$work/$turn" && rm -rf all home run)
    done
}

# column FILE [WIDTH]: one line from each submission's folder.
column() {
    awk -v files="$files" -v file="$1" 'BEGIN {
        for (i = 1; i <= files; i++) {
            path = ENVIRON["TMPDIR"] "/" i "/" file
            for (text = ""; (getline line <path) > 0;) text = file == "printed" || text == "" ? line : text "; " line
            close(path)
            print text
        } }' | printable "${2:-9999}" | tee "$work/$1" | printable 0 >"$work/$1.width"
}

judge_class() {
    files=0
    for path; do enrol "$path"; done
    cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null) || cores=1
    for each in 1 2 3 4; do [ $each -gt "$cores" ] || lane & done
    wait
    [ ! -e "$STOP" ] || exit
    progress ''
    column printed && column name && column input 50 && column brief
    (cd "$work" && paste printed name.width name input.width input brief) | awk -F '\t' '
        function padded(text, width, room) { while (width++ < room + 2) text = text " "; return text }
        { row[NR] = $0; if ($2 > names) names = $2; if ($4 > inputs) inputs = $4 }
        END {
            for (i = 1; i <= NR; i++) {
                $0 = row[i]; verdict = $1 == "" ? "skipped" : $1; sub(/ .*/, "", verdict)
                line = padded(verdict, length(verdict), 7) padded($3, $2, names) padded($5, $4, inputs) $6
                sub(/ *$/, "", line); print line
                count[verdict]++
            }
            kinds = split("AC WA RE TLE MLE OLE CE error skipped", kind, " ")
            for (i = 1; i <= kinds; i++) if (count[kind[i]]) {
                tally = tally (tally ? ", " : "") count[kind[i]] " " kind[i]
                if (i < kinds && (worst == "" || worst == "AC" || kind[i] == "error")) worst = kind[i]
            }
            if (worst) print worst, NR " file" (NR > 1 ? "s" : "") ": " tally >(ENVIRON["TMPDIR"] "/tally")
        }'
    [ -s "$work/tally" ] || die "found no file to judge; the languages are $(list_extensions)"
    read -r worst tally <"$work/tally"
    conclude "$worst" "$tally"
}
