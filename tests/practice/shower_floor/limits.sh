# BOJ 14601. Time and memory are left at the judge's defaults.
# shellcheck disable=SC2034 # data
fields='K 1 7 / x 1 2^K  y 1 2^K'
# A right attempt in Python is slow on these inputs, so they get less time than is usual.
stress_seconds=2
