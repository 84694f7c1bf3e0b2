n, m = map(int, input().split())
ways = {0: 1}
for i in range(n):
    for j in range(m):
        after = {}
        for mask, count in ways.items():
            bit = 1 << j
            if mask & bit:
                moves = [mask ^ bit]
            elif j + 1 < m and not mask & (bit << 1):
                moves = [mask | bit, mask | bit << 1]
            else:
                moves = [mask | bit]
            for to in moves:
                after[to] = (after.get(to, 0) + count) % 9901
        ways = after
print(ways.get(0, 0))
