# BOJ 14601, with BOJ's limits.
# shellcheck disable=SC2034 # data
seconds=1 megabytes=512
fields='K 1 7 / x 1 2^K  y 1 2^K'
# A right attempt in Python is slow on these inputs, so they get less time than is usual.
stress_seconds=2
