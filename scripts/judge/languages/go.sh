#!/bin/sh
# language: Go
# extensions: go
# statements: lines
# seeding: seed, _ := strconv.ParseInt(os.Args[1], 10, 64); r := rand.New(rand.NewSource(seed))
# outside: Create|CreateTemp|OpenFile|WriteFile|Remove(All)?|Rename|Mkdir(All|Temp)?|Truncate|Chmod
# outside: Link|Symlink|StartProcess|TempFile|TempDir|"(os/exec|syscall|unsafe|plugin|C)"
file=$2 seconds=$3 megabytes=$4

printf 'run %s\n' "$PWD/program"
echo "seconds $((seconds + 2))"
echo "megabytes $((megabytes + 512))"
echo 'starved ^fatal error: .*out of memory'
echo 'starved_exit 2'

# Go cannot build without a cache that it may write to.
cache=$(go env GOCACHE 2>/dev/null)
case $cache in
/*) mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ] ;;
*) false ;;
esac || export GOCACHE="$PWD/cache"

if ! go build -o program "$file"; then
    go version >/dev/null 2>&1 || echo 'missing go is not installed; install golang-go'
    exit 1
fi

# Any other package builds too, into a library.
if [ ! -x program ]; then
    echo "$file: error: a program has to be in package main" >&2
    exit 1
fi
