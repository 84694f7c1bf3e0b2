/* Lays dominoes, for the brute force and the pictures. */
#include "../lib/board.h"

/* Shows visit every domino tiling of the cells from `from` on, until it returns false. */
static inline bool lay_dominoes(Board *board, int from, bool (*visit)(const Board *))
{
    const int cells = board->rows * board->cols;
    while (from < cells && board->cell[from / board->cols][from % board->cols] != FREE)
        from++;
    if (from == cells)
        return visit(board);
    const int row = from / board->cols, col = from % board->cols;
    bool go_on = true;
    for (int down = 0; down < 2 && go_on; down++) {
        const int row2 = row + down, col2 = col + 1 - down;
        if (row2 < board->rows && col2 < board->cols && board->cell[row2][col2] == FREE) {
            board->cell[row][col] = board->cell[row2][col2] = (int16_t)++board->tiles;
            go_on = lay_dominoes(board, from + 1, visit);
            board->cell[row][col] = board->cell[row2][col2] = FREE;
            board->tiles--;
        }
    }
    return go_on;
}

static inline bool is_symmetric(const Board *board)
{
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            if (joined(board, row, col, 0, 1) != joined(board, row, board->cols - 1 - col, 0, -1))
                return false;
    return true;
}
