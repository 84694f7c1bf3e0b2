# The judge on the kinds of code that people write, as attempts.txt lists them.
. tests/lib/check.sh

grep '^[^#]' tests/project/attempts.txt | sed 's/ *~ */~/g' >"$work/rows"
while IFS='~' read -r file tool input options pattern; do
    [ "$tool" = cc ] || installed "$tool" || continue
    [ "$options" != --sanitize ] || has_sanitizers || continue
    echo "$input" >"$work/input"
    case $pattern in
    *AC\ \*) code=0 ;;
    *) code=1 ;;
    esac
    # shellcheck disable=SC2086 # a list
    check "$file" judged $code "$pattern" --time-limit 60 ${input:+--input "$work/input"} \
        $options "${file%/*}" "tests/project/attempts/$file"
done <"$work/rows"
group "verdicts and reports"
