# The READMEs: each "$ " line of a console block is run, and "..." in its output matches anything.
. tests/lib/harness.sh
subject=docs
export COLUMNS=80

for page in README.md */README.md; do
    rm -f "$work"/example*
    awk 'BEGIN { prefix = ENVIRON["TMPDIR"] "/example" }
        /^```/ { inside = $0 == "```console"; next }
        inside && /^\$ / { n++; print substr($0, 3) >(prefix n ".sh"); printf "" >(prefix n); next }
        inside { gsub(/[][*?\\]/, "\\\\&"); gsub(/\.\.\./, "*"); print >(prefix n) }' "$page"
    for example in "$work"/example*.sh; do
        [ ! -f "$example" ] ||
            check "$page: $(cat "$example")" matches "$(sh "$example" 2>&1)" "$(cat "${example%.sh}")"
    done
    tr '(' '\n' <"$page" | sed -n 's/^\([A-Za-z.][A-Za-z0-9_./]*[./][A-Za-z0-9_]*\)[#)].*/\1/p' >"$work/links"
    while read -r link; do
        check "$page links to $link" test -e "$(dirname "$page")/$link"
    done <"$work/links"
done
group "examples and links"
