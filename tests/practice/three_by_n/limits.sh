# BOJ 2133, with BOJ's limits.
# shellcheck disable=SC2034 # data
seconds=2 megabytes=128
fields='N 1 30'
