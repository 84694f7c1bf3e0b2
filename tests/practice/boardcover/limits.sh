# Algospot BOARDCOVER. Time and memory are left at the judge's defaults.
# shellcheck disable=SC2034 # data
max_cases=30
fields='H 1 20  W 1 20 / H ( row [#.] W W / ) {count[.]<=50}'
# A right attempt in Python is slow on these inputs, so they get less time than is usual.
stress_seconds=2
