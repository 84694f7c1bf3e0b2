# CSES 2423, with its limits.
# shellcheck disable=SC2034 # data
seconds=1 megabytes=512 max_cases=100
fields='n 1 100  m 1 100'
# The generator has given every board by the seed 110, and the rest add little.
stress_seconds=2
