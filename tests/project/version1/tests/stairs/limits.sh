seconds=1 megabytes=32 max_cases=40 modulus=1000000007
most=60
fields="n 1
    $most"
