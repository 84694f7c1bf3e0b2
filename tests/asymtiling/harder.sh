# The same problem with widths to 10^18, which takes O(log n) steps for each.
# shellcheck disable=SC2034 # data
seconds=1 megabytes=64 max_cases=1000 modulus=1000000007 stress_seconds=1
fields='n 1 1000000000000000000'
