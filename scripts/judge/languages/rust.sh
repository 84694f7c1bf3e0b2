#!/bin/sh
# language: Rust
# extensions: rs
# syntax: raw-hashes lifetimes nested-comments
# outside: fs|File|OpenOptions|Command|extern|asm|include
file=$2 megabytes=$4

printf 'run %s\n' "$PWD/program"
echo "megabytes $((megabytes + 16))"
echo 'starved ^memory allocation of [0-9]* bytes failed'

# Any edition will do, since BOJ offers each.
for edition in 2021 2018 2015; do
    if rustc --edition $edition -O --error-format short "$file" -o program 2>"said$edition"; then
        cat "said$edition" >&2
        exit 0
    fi
done
cat said2021 >&2
rustc -V >/dev/null 2>&1 || echo 'missing rustc is not installed; install rustc'
exit 1
