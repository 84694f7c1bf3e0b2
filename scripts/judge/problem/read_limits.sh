#!/bin/sh
# read_limits.sh FILE: prints what a problem's limits.sh sets, as lines of NAME VALUE.
seconds='' megabytes='' max_cases='' modulus='' tolerance='' compare='' fields=''
strict_c='' strict_cpp='' input_file='' output_file='' stress_seconds=''
# shellcheck source=/dev/null
. "$1" >/dev/null
set -f
# shellcheck disable=SC2086 # splitting the fields puts them on one line
set -- $fields
printf '%s %s\n' seconds "$seconds" megabytes "$megabytes" max_cases "$max_cases" \
    modulus "$modulus" tolerance "$tolerance" compare "$compare" fields "$*" \
    strict_c "$strict_c" strict_cpp "$strict_cpp" input_file "$input_file" \
    output_file "$output_file" stress_seconds "$stress_seconds"
