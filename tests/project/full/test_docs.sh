# The READMEs: each "$ " line of a console block is run, and "..." in its output matches anything.
. tests/lib/check.sh

for page in README.md */README.md */practice/*.md; do
    rm -f "$work"/example*
    prefix=$work/example awk '
        /^```/ {
            inside = $0 == "```console"
            next
        }
        inside && /^\$ / {
            file = ENVIRON["prefix"] (++examples)
            sub(/^. make/, "$ \"${MAKE:-make}\"")
            print substr($0, 3) >(file ".sh")
            printf "" >file
            next
        }
        inside {
            gsub(/[][*?\\]/, "\\\\&")
            gsub(/\.\.\./, "*")
            print >file
        }' "$page"
    check "$page has examples" test -s "$work/example1.sh"
    for example in "$work"/example*.sh; do
        if grep -qs maxsum "$example"; then
            installed g++ || continue
            installed python3 || continue
        fi
        [ ! -f "$example" ] || check "$page: $(cat "$example")" \
            matches "$(sh "$example" 2>&1)" "$(cat "${example%.sh}")"
    done
done
for page in README.md */*.md */practice/*.md scripts/*/README.md scripts/judge/*/README.md \
    scripts/judge/*/*/README.md domino_grid/polyomino/*.md; do
    tr ']' '\n' <"$page" |
        sed -n 's/^(\([A-Za-z.][A-Za-z0-9_./]*[./][A-Za-z0-9_]*\)[#)].*/\1/p' >"$work/links"
    while read -r link; do
        check "$page links to $link" test -e "${page%"${page##*/}"}$link"
    done <"$work/links"
done
# shellcheck disable=SC2016 # it is the prompt
check "the quick start is an example" \
    matches "$(sed -n '/^```/{N;p;q;}' README.md)" '```console?$ make*'
group "examples and links"

# A headline that the rules' tests expect has to hold words from the table of findings.
# shellcheck disable=SC2016 # the backticks are Markdown's
sed -n 's/^| `\([^|]*\)` |.*/\1/p' scripts/docs/findings.md | sed 's/`, `/;/g' |
    tr ';' '\n' >"$work/listed"
sed -n 's/^\([^#~][^~]*\) ~.*/\1/p' tests/project/rules/*.txt | tr ';' '\n' >"$work/headlines"
check "the table lists every finding" expect '' 1 '' '' grep -vFf "$work/listed" "$work/headlines"
group "the table of findings"
