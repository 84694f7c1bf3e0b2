# Codeforces 778D, with its limits. The validator checks that the rows are two tilings.
# shellcheck disable=SC2034 # data
seconds=2 megabytes=512
fields='n 1 50  m 1 50 {n*m%2==0} / 2*n ( row [LRUD] m m / )'
# The generator's first ten inputs reach the limits, and the rest need little time.
stress_seconds=2
