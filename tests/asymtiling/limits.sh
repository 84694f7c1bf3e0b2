# Algospot's limits.
seconds=1 megabytes=64 max_cases=50
fields='n 1 100'
