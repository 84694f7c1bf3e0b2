# BOJ 1657, with BOJ's limits.
# shellcheck disable=SC2034 # data
seconds=2 megabytes=128
fields='N 1 14  M 1 14 / N ( row [ABCDF] M M / )'
