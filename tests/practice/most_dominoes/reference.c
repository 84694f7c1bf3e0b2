/* A maximum flow, by Dinic's algorithm: from a source to the black cells, on to their white
 * neighbours, and from those to a sink. Each edge carries one unit. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 100, CELLS = MAX_SIDE * MAX_SIDE, SOURCE = CELLS, SINK, NODES };

/* The edges 2k and 2k + 1 are each other's reverse, and 0 ends a list. */
typedef struct {
    int to, next;
    bool is_open;
} Edge;

static Edge edges[6 * CELLS + 2];
static int edge_count = 2;
static int first_edge[NODES], untried[NODES], level[NODES];
static char board[MAX_SIDE + 1][MAX_SIDE + 1];

static void add_edge(int from, int to)
{
    edges[edge_count] = (Edge){to, first_edge[from], true};
    edges[edge_count + 1] = (Edge){from, first_edge[to], false};
    first_edge[from] = edge_count;
    first_edge[to] = edge_count + 1;
    edge_count += 2;
}

static void add_cell(int row, int col)
{
    const int cell = row * MAX_SIDE + col;
    if ((row + col) % 2 == 1) {
        add_edge(cell, SINK);
        return;
    }
    add_edge(SOURCE, cell);
    if (row > 0 && board[row - 1][col] == '.')
        add_edge(cell, cell - MAX_SIDE);
    if (col > 0 && board[row][col - 1] == '.')
        add_edge(cell, cell - 1);
    if (board[row + 1][col] == '.')
        add_edge(cell, cell + MAX_SIDE);
    if (board[row][col + 1] == '.')
        add_edge(cell, cell + 1);
}

/* Returns whether the sink can be reached. */
static bool find_levels(void)
{
    static int queue[NODES] = {SOURCE};
    memset(level, 0, sizeof level);
    level[SOURCE] = 1;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int edge = first_edge[queue[head]]; edge != 0; edge = edges[edge].next)
            if (edges[edge].is_open && level[edges[edge].to] == 0) {
                level[edges[edge].to] = level[queue[head]] + 1;
                queue[tail] = edges[edge].to;
                tail++;
            }
    return level[SINK] != 0;
}

static bool send_unit(int node)
{
    if (node == SINK)
        return true;
    for (; untried[node] != 0; untried[node] = edges[untried[node]].next) {
        Edge *const edge = &edges[untried[node]];
        if (edge->is_open && level[edge->to] == level[node] + 1 && send_unit(edge->to)) {
            edge->is_open = false;
            edges[untried[node] ^ 1].is_open = true;
            return true;
        }
    }
    return false;
}

static void draw(int one, int other)
{
    const int first = one < other ? one : other;
    const int second = one + other - first;
    const char *const halves = second == first + 1 ? "><" : "v^";
    board[first / MAX_SIDE][first % MAX_SIDE] = halves[0];
    board[second / MAX_SIDE][second % MAX_SIDE] = halves[1];
}

int main(void)
{
    int rows, cols, flow = 0;
    if (scanf("%d %d", &rows, &cols) != 2)
        return 1;
    for (int row = 0; row < rows; row++)
        if (scanf("%100s", board[row]) != 1)
            return 1;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (board[row][col] == '.')
                add_cell(row, col);
    while (find_levels()) {
        memcpy(untried, first_edge, sizeof untried);
        while (send_unit(SOURCE))
            flow++;
    }
    for (int edge = 2; edge < edge_count; edge += 2)
        if (!edges[edge].is_open && edges[edge].to != SINK && edges[edge + 1].to != SOURCE)
            draw(edges[edge].to, edges[edge + 1].to);
    printf("%d\n", flow);
    for (int row = 0; row < rows; row++)
        puts(board[row]);
    return 0;
}
