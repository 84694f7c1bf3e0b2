# HDU 1693. Time and memory are left at the judge's defaults.
# shellcheck disable=SC2034 # data
max_cases=10
fields='N 1 11  M 1 11 / N ( M ( cell 0 1 ) / )'
stress_seconds=3
