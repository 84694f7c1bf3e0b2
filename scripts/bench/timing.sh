# What the benchmarks share. Takes $tools.

# timed INPUT OUTPUT COMMAND...: prints ENDING CODE CPU_MICROSECONDS WALL_MICROSECONDS PEAK_KIB.
timed() {
    timed_input=$1 timed_output=$2
    shift 2
    printf '%s\n' "$timed_input" | "${tools:?}/scripts/common/measure" 600000000 16777216 \
        1073741824 "$timed_output" /dev/null "$@"
}

# median < numbers
median() {
    sort -n | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] + 0 }'
}

# A passing remark, on a terminal only. An empty one wipes the last.
progress() {
    [ ! -t 2 ] || printf '\r\033[K%s' "$1" >&2
}
