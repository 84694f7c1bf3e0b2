#!/bin/sh
# language: JavaScript
# extensions: js cjs mjs
# statements: lines
# syntax: regexes
# seeding: let s = process.argv[2] * 99991; const next = () => (s = s * 48271 % 2147483647);
# outside: (write|append|copy)File(Sync)?|createWriteStream|eval|Function|binding
# outside: (open|rm|rmdir|unlink|rename|mkdir|mkdtemp|truncate|cp|link|symlink|chmod)(Sync)?
# outside: .(node:)?(child_process|cluster|worker_threads|vm).|`.*\$\{.*Sync.*
file=$2 seconds=$3 megabytes=$4

# BOJ's stack, in KiB. Node has to be told of less than there is, and a Mac has only 65,520.
stack=65536
# shellcheck disable=SC3045 # every sh has it
most=$(ulimit -Hs)
[ "$most" = unlimited ] || [ "$most" -gt $((stack + 1024)) ] || stack=$((most * 7 / 8))

printf 'run %s\n' node "--stack-size=$stack" "$PWD/$file"
echo 'factor 3'
echo "seconds $((3 * seconds + 2))"
echo "megabytes $((2 * megabytes))"
echo 'starved ^FATAL ERROR: .* out of memory'
echo 'starved_exit 134'

# Many solutions written for BOJ read "dev/stdin", with no slash in front.
ln -s /dev ../run/dev

# It may load the files beside it. The two names that are taken out are written to below.
ln -s "$ORIGIN"/*js . 2>/dev/null
rm -f module.mjs script.cjs

if ! node --check "$file"; then
    if ! command -v node >/dev/null; then
        echo 'missing node is not installed; install nodejs'
    elif ! node -e '' >/dev/null 2>&1; then
        echo 'missing node cannot start here, as happens under a limit such as ulimit -v'
    fi
    exit 1
fi

# A newer Node takes a .js file with an import for a module, and then checks no more of it.
if [ "${file##*.}" = js ]; then
    cp "$file" module.mjs
    cp "$file" script.cjs
    node --check script.cjs 2>/dev/null && exit
    node --check module.mjs && exit
    echo 'renamed module.mjs'
    exit 1
fi
