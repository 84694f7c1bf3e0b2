# The guard that keeps an edited copy from the user's files, against raw system calls.
. tests/lib/check.sh
. tests/lib/judging.sh

# confined COMMAND...: prints how it ends, and then its output.
confined() {
    cd scratch || return
    echo /dev/null | "$tools/scripts/common/measure" --confine "$PWD" 60000000 999999 9999 \
        printed said "$@" | cut -d ' ' -f 1,2
    cat printed
}

mkdir scratch
if [ "$(confined true)" = 'exit 0' ]; then
    check "build" compile changes "$root/tests/project/attempts/changes_a_file.c" -w
    check "no call succeeds, and its own files work" \
        matches "$(confined "$PWD/changes" "$PWD/one")" 'exit 0'
    check "the file is whole" holds one '1 5'
    cp one copy
    check "unconfined, they do" matches "$(./changes copy)" 'SYS_openat*SYS_truncate*'
    group "raw calls"
else
    skip "this machine cannot confine a program"
fi
