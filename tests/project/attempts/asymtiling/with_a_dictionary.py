MOD = 10 ** 9 + 7
memo = {0: 1, 1: 1}


def ways(n):
    if n in memo:
        return memo[n]
    memo[n] = (ways(n - 1) + ways(n - 2)) % MOD
    return memo[n]


def solve(n):
    total = ways(n) - ways(n // 2)
    if n % 2 == 0:
        total -= ways(n // 2 - 1)
    return total % MOD


for _ in range(int(input())):
    print(solve(int(input())))
