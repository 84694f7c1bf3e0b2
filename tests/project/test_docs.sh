# The READMEs: each "$ " line of a console block is run, and "..." in its output matches anything.
. tests/lib/check.sh

for page in README.md */README.md; do
    rm -f "$work"/example*
    prefix=$work/example awk 'BEGIN { prefix = ENVIRON["prefix"] }
        /^```/ { inside = $0 == "```console"; next }
        inside && /^\$ / { n++; sub(/^. make/, "$ \"${MAKE:-make}\""); print substr($0, 3) >(prefix n ".sh"); printf "" >(prefix n); next }
        inside { gsub(/[][*?\\]/, "\\\\&"); gsub(/\.\.\./, "*"); print >(prefix n) }' "$page"
    check "$page has examples" test -s "$work/example1.sh"
    for example in "$work"/example*.sh; do
        [ ! -f "$example" ] ||
            check "$page: $(cat "$example")" matches "$(sh "$example" 2>&1)" "$(cat "${example%.sh}")"
    done
    tr '(' '\n' <"$page" | sed -n 's/^\([A-Za-z.][A-Za-z0-9_./]*[./][A-Za-z0-9_]*\)[#)].*/\1/p' >"$work/links"
    while read -r link; do
        check "$page links to $link" test -e "$(dirname "$page")/$link"
    done <"$work/links"
done
# shellcheck disable=SC2016 # it is the prompt
check "the quick start is an example" matches "$(sed -n '/^```/{N;p;q;}' README.md)" '```console?$ make*'
group "examples and links"
