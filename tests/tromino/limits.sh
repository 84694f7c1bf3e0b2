# BOJ's limits.
# shellcheck disable=SC2034 # data
seconds=1 megabytes=512 max_cases=300000
count='0 1000000000000000000'
fields="K 1 30  vA $count  vB $count  vC $count  vD $count"
pinned='2761935187 59498207'
