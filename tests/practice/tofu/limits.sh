# BOJ 1657, with BOJ's limits.
# shellcheck disable=SC2034 # data
seconds=2 megabytes=128
fields='N 1 14  M 1 14 / N ( row [ABCDF] M M / )'
# A right attempt in Python is slow on these inputs, so they get less time than is usual.
stress_seconds=2
