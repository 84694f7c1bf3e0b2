# BOJ's limits. An input is a single case, with no count before it.
seconds=2 megabytes=128 max_cases=0
fields='N 1 14  M 1 14'
