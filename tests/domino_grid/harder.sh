# The same problem on boards to 16 x 1000, which may lie either way round.
# shellcheck disable=SC2034 # data
seconds=2 megabytes=128 max_cases=0 modulus=9901 stress_seconds=1
fields='N 1 1000  M 1 1000 {N<=16||M<=16}'
