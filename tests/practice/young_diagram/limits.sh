# Codeforces 1268B, with its limits. The validator checks that no column rises.
# shellcheck disable=SC2034 # data
seconds=3 megabytes=256 compare=words
fields='n 1 3e5 / n ( height 1 3e5 )'
# The generator's first ten inputs reach the limits, and the rest need little time.
stress_seconds=2
