# CSES 2413, with its limits.
# shellcheck disable=SC2034 # data
seconds=1 megabytes=512 max_cases=100 modulus=1000000007
fields='n 1 1e6'
# The usual attempt fills its whole table on every run, so the inputs get less time than is usual.
stress_seconds=2
