# AtCoder ABC204 F. Time and memory are left at the judge's defaults.
# shellcheck disable=SC2034 # data
modulus=998244353
fields='H 1 6  W 1 1e12'
# A right attempt in Python is slow on these inputs, so they get less time than is usual.
stress_seconds=2
