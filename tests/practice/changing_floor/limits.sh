# NOI Singapore 2021, Tiles, with BOJ's limits.
# shellcheck disable=SC2034 # data
seconds=4 megabytes=1024
modulus=1000000007
fields='N 1 30000  Q 1 30000 / 3 ( row [.x] N N / )
    Q ( "1" x 1 3  y 1 N / | "2" a 1 N  b a N / )'
stress_seconds=4
