/* graphs PROMISE...
 * Says "keeps" or "breaks" for each graph, which is a line: n, m, and m edges between 1..n. It goes
 * by the definitions, on a table of which vertex reaches which. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MOST = 41 };

static int n, m, edges[MOST][MOST];
static bool reaches[MOST][MOST];

static void find_paths(bool is_directed)
{
    for (int a = 1; a <= n; a++)
        for (int b = 1; b <= n; b++)
            reaches[a][b] = edges[a][b] > 0 || (!is_directed && edges[b][a] > 0);
    for (int by = 1; by <= n; by++)
        for (int a = 1; a <= n; a++)
            for (int b = 1; b <= n; b++)
                reaches[a][b] |= reaches[a][by] && reaches[by][b];
}

static bool keeps(const char *promise)
{
    const bool is_acyclic = strcmp(promise, "acyclic") == 0;
    const bool is_simple = strcmp(promise, "simple") == 0;
    find_paths(is_acyclic);
    if (strcmp(promise, "route") == 0)
        return n == 1 || reaches[1][n];
    for (int a = 1; a <= n; a++) {
        if (is_acyclic && reaches[a][a])
            return false;
        if (!is_acyclic && !is_simple && a > 1 && !reaches[1][a])
            return false;
        for (int b = 1; b <= n && is_simple; b++)
            if (edges[a][b] + edges[b][a] > 1)
                return false;
    }
    return strcmp(promise, "tree") != 0 || m == n - 1;
}

static bool read_graph(void)
{
    if (scanf("%d %d", &n, &m) != 2 || n >= MOST)
        return false;
    memset(edges, 0, sizeof edges);
    for (int i = 0, a, b; i < m; i++) {
        if (scanf(" / %d %d", &a, &b) != 2 || a < 1 || a > n || b < 1 || b > n)
            return false;
        edges[a][b]++;
    }
    return true;
}

int main(int argc, char **argv)
{
    while (read_graph()) {
        bool keeps_all = true;
        for (int i = 1; i < argc; i++)
            keeps_all &= keeps(argv[i]);
        puts(keeps_all ? "keeps" : "breaks");
    }
    return !feof(stdin);
}
