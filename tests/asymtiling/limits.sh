# Algospot's limits, and its compilers' flags.
# shellcheck disable=SC2034 # data
seconds=1 megabytes=64 max_cases=50 modulus=1000000007
fields='n 1 100'
pinned='1977217850 5823'
strict_c='-pedantic-errors -std=c11' strict_cpp='-pedantic-errors -std=c++0x'
