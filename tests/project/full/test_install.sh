# The installed judge, with its checkout gone, and its cache.
. tests/lib/check.sh
copy_tree "$work/copy"
cp -pR build/cache "$work/copy/build" 2>/dev/null || :
check "install" env CFLAGS=-O0 "${MAKE:-make}" -s -C "$work/copy" install PREFIX=/opt/t \
    DESTDIR="$work/a stage"
rm -rf "$work/copy"
. tests/lib/judging.sh
prefix="$work/a stage/opt/t"
cache=$work/cache/tilings
chmod -R a-w "$prefix"
mkdir bin
ln -s "$prefix/bin/tilings-judge" bin/tilings-judge
put_script bin/make 'echo make was run'
export XDG_CACHE_HOME="$work/cache" PATH="$PWD/bin:$PATH"
find "$prefix" | sort >before

cp "$root/tests/project/attempts/asymtiling/subtracts_last.c" mine.c
check "one of our problems" expect '' 1 "*Looks like: a negative remainder*
  Rerun: tilings-judge *--input $cache/failed/asymtiling-*
  Saved: $cache/fixed/*mine.c
WA *" '' tilings-judge --fix=200 --time-limit 60 asymtiling mine.c
put sum/limits.sh "fields='a 1 9  b 1 9'\n"
put_script sum/reference.sh "read -r a b; echo \$((a + b))"
put sum/a.in '1 2\n'
in_c 'int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b);' sum.c
check "a folder" expect '' 0 '*AC *' '' tilings-judge sum sum.c
check "a practice problem" expect '' 0 '*AC  30 of 30 *' '' \
    tilings-judge tile_code "$root/asymtiling/practice/tile_code.c"
for problem in asymtiling tile_code; do
    page=$(tilings-judge $problem sum.c | sed -n 's/^  The usual mistakes are in //p')
    check "a failure points to a write-up" matches "$page" "$prefix/share/doc/*/*$problem*.md"
    check "which has mistakes" grep -q Mistakes "$page"
done
check "--version" expect '' 0 'tilings-judge [1-9]*.[0-9]*' '' tilings-judge --version
manual=$(tilings-judge --help | sed -n 's/^The manual starts at //p')
check "--help names the manual" matches "$manual" "$prefix/share/doc/tilings/*.md"
check "which is there" test -s "$manual"

# Prints each link in the installed pages that leads nowhere.
broken_links() {
    find "$prefix/share/doc" -name '*.md' | while read -r page; do
        grep -o '\]([^):#][^):#]*[)#]' "$page" | sed 's/^..//; s/.$//' | while read -r link; do
            [ -e "${page%/*}/$link" ] || echo "$page: $link"
        done
    done
}

check "its links work" broken_links
find "$prefix" | sort >after
check "the prefix is as it was" same_lines before after
group "the installed judge"

check "it is private" matches "$(find "$cache" -prune -perm 700)" "$cache"
put_script bin/logged "echo \"\$*\" >>'$work/calls'; exec ${CC:-cc} \"\$@\""
mkdir built
cp sum/limits.sh built
cp sum.c built/reference.c
for _ in first second; do
    check "a reference in C" expect '' 0 '*AC *' '' env CC=logged tilings-judge built sum.c
done
check "is built once" matches "$(grep -c -e '/built .* -o program ' "$work/calls")" 1
for file in "$cache"/cache/*; do
    tr 3 4 <"$file" >damaged
    mv damaged "$file"
done
check "a damaged cache" expect '' 0 '*AC *' '' env CC=logged tilings-judge built sum.c
put_script sum/reference.sh 'echo 3'
check "a stale cache" expect '' 1 '*  expected  3*WA *' '' tilings-judge sum sum.c
dd if=/dev/null of="$cache/cache/large" bs=1000000 seek=501 2>/dev/null
check "a full cache" expect '' 1 '*WA *' '' tilings-judge sum sum.c
check "is trimmed" test ! -e "$cache/cache/large"
check "a cache that cannot be made" expect '' 1 '*was not saved*WA *' '' \
    env XDG_CACHE_HOME=/dev/null/cache tilings-judge sum sum.c
if installed go; then
    put three.go 'package main\nimport "os"\nfunc main() { os.Stdout.WriteString("3") }\n'
    check "nor can Go's" expect '' 0 'AC *' '' \
        env GOCACHE= XDG_CACHE_HOME=/dev/null/cache tilings-judge --stored sum three.go
fi
group "the cache"

# The judge leaves the header to a process of its own, which this waits for.
wait_for_header() {
    tries=0
    until [ -f "$(echo "$cache"/cache/header-*.gch)" ] || [ $tries = 200 ]; do
        sleep 1
        tries=$((tries + 1))
    done
}

# uses_header TIMES FILE
uses_header() {
    : >"$work/calls"
    expect '' 0 'AC *' '' env CXX=logged tilings-judge plain "$2" &&
        matches "$(grep -c -e '-include ready.h' "$work/calls")" "$1"
}

if installed g++; then
    put plain/a.in '\n'
    put plain/a.out '7\n'
    put_script bin/logged "echo \"\$*\" >>'$work/calls'; exec g++ \"\$@\""
    put seven.cpp '/* By\n me */\n#include <bits/stdc++.h>\nint main() { std::cout << 7; }\n'
    put macro.cpp '#define NDEBUG\n#include <bits/stdc++.h>\nint main() { assert(0); puts("7"); }\n'
    check "not at first" uses_header 0 seven.cpp
    wait_for_header
    check "later" uses_header 1 seven.cpp
    check "not after a macro" uses_header 0 macro.cpp
    echo damage | dd of="$(echo "$cache"/cache/header-*.gch)" bs=1000 seek=5000 conv=notrunc \
        2>/dev/null
    rm -f "$cache"/cache/*.begun
    : >"$(echo "$cache"/cache/header-*.gch | sed 's/gch$/begun/')" # so that it is not made again
    check "not if it is damaged" uses_header 0 seven.cpp
    group "the compiled header"
fi

chmod -R u+w "$prefix"
rm bin/make
hash -r
check "uninstall" "${MAKE:-make}" -s -C "$root" uninstall PREFIX=/opt/t DESTDIR="$work/a stage"
check "nothing remains" matches "$(find "$prefix" ! -type d -o -name tilings)" ''
group "uninstall"
