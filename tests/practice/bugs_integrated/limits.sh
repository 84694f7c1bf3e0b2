# CEOI 2002, with BOJ's limits.
# shellcheck disable=SC2034 # data
seconds=15 megabytes=128
max_cases=5
fields='N 1 150  M 1 10  K 0 N*M / K ( x 1 N  y 1 M / ) {distinct}'
stress_seconds=3
