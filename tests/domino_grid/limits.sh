# BOJ's limits. An input is a single case, with no count before it.
# shellcheck disable=SC2034 # data
seconds=2 megabytes=128 max_cases=0 modulus=9901
fields='N 1 14  M 1 14'
pinned='3516142232 1642'
