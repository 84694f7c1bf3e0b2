#!/bin/sh
# language: JavaScript
# extensions: js cjs mjs
# statements: lines
file=$2 seconds=$3 megabytes=$4

printf 'run %s\n' node --stack-size=65536 "$PWD/$file"
echo "seconds $((3 * seconds + 2))"
echo "megabytes $((2 * megabytes))"
echo 'starved ^FATAL ERROR: .* out of memory'

# Many solutions written for BOJ read "dev/stdin", with no slash in front.
ln -s /dev ../run/dev

if ! node --check "$file"; then
    node -v >/dev/null 2>&1 || echo 'missing node is not installed; install nodejs'
    exit 1
fi

# A newer Node takes a .js file with an import for a module, and then checks no more of it.
if [ "${file##*.}" = js ] && grep -Eq '(^|[^A-Za-z])(import|export|await)[^A-Za-z]' "$file"; then
    cp "$file" module.mjs
    cp "$file" script.cjs
    node --check script.cjs 2>/dev/null && exit
    node --check module.mjs && exit
    echo 'renamed module.mjs'
    exit 1
fi
