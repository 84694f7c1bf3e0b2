# AtCoder Library Practice Contest D, with its time limit. Memory is left at the judge's default.
# shellcheck disable=SC2034 # data
seconds=5
fields='N 1 100  M 1 100 / N ( row [.#] M M / )'
# A right attempt in Python is slow on these inputs, so they get less time than is usual.
stress_seconds=2
