# ZJOI 2009. Time and memory are left at the judge's defaults.
# shellcheck disable=SC2034 # data
modulus=19901013
fields='n 1 15  m 1 15 / n ( row [.x] m m / )'
stress_seconds=3
