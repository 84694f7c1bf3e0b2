#!/bin/sh
# language: Rust
# extensions: rs
# tasks: trap
# syntax: raw-hashes lifetimes nested-comments
# seeding: let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
# outside: fs|File|OpenOptions|Command|extern|asm|include
task=$1 file=$2 megabytes=$4
checks=off
[ "$task" != trap ] || checks=on

printf 'run %s\n' "$PWD/program"
echo "megabytes $((megabytes + 16))"
echo 'starved ^memory allocation of [0-9]* bytes failed'
echo 'starved_exit 134'

# Any edition will do, since BOJ offers each.
for edition in 2021 2018 2015; do
    if rustc --edition $edition -O -C overflow-checks=$checks --error-format short "$file" \
        -o program 2>"said$edition"; then
        cat "said$edition" >&2
        exit 0
    fi
done
cat said2021 >&2
if ! command -v rustc >/dev/null; then
    echo 'missing rustc is not installed; install rustc'
elif ! rustc -V >/dev/null 2>&1; then
    echo 'missing rustc cannot start; if it comes from rustup, run: rustup default stable'
fi
exit 1
