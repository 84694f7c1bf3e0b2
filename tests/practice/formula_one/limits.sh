# Timus 1519, with BZOJ's limits.
# shellcheck disable=SC2034 # data
seconds=1 megabytes=64
fields='N 2 12  M 2 12 / N ( row [.*] M M / )'
stress_seconds=3
