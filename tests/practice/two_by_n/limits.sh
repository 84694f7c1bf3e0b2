# BOJ 11726, with BOJ's limits.
# shellcheck disable=SC2034 # data
seconds=1 megabytes=256 modulus=10007
fields='n 1 1000'
