#include "puzzle.h"

bool can_be_laid(const Puzzle *puzzle, const Pose *pose)
{
    const Board *const board = &puzzle->board;
    const Cell extent = extent_of(&pose->shape);
    return puzzle->pieces->list[pose->piece].limit.most > 0 &&
           (board->joins_rows || extent.row <= board->rows) &&
           (board->joins_cols || extent.col <= board->cols);
}

static bool is_balanced(const Shape *shape)
{
    int balance = 0;
    for (int i = 0; i < shape->size; i++)
        balance += colour_of(shape->cells[i]);
    return balance == 0;
}

/* Gives the area, and the imbalance that holds if every shape covers both colours equally. Two
 * joined edges an odd distance apart spoil the chessboard. */
static Survey survey_board(const Board *board)
{
    const uint64_t rows = (uint64_t)board->rows;
    const uint64_t cols = (uint64_t)board->cols;
    Survey survey = {.area = UNLIMITED, .smallest = MAX_PIECE, .are_connected = true};
    if (rows == 0 || cols <= UNLIMITED / rows)
        survey.area = rows * cols;
    int64_t balance = board->rows % 2 * (board->cols % 2);
    for (int row = 0; board->cells && row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            if (!is_open(board, (Cell){row, col})) {
                survey.area--;
                balance -= colour_of((Cell){row, col});
            }
    if (!(board->joins_rows && rows % 2) && !(board->joins_cols && cols % 2))
        survey.imbalance = (uint64_t)(balance < 0 ? -balance : balance);
    return survey;
}

static void survey_piece(Survey *survey, Piece piece)
{
    const uint64_t size = (uint64_t)piece.size;
    survey->unit = (int)gcd(size, (uint64_t)survey->unit);
    survey->smallest = (int)smaller(size, (uint64_t)survey->smallest);
    if (piece.limit.least > 0) {
        survey->exact_area += piece.limit.least * size;
        return;
    }
    survey->free_unit = gcd(size, survey->free_unit);
    if (piece.limit.most == UNLIMITED)
        survey->supply = UNLIMITED;
    else if (survey->supply != UNLIMITED)
        survey->supply += piece.limit.most * size;
}

Survey survey_of(const Puzzle *puzzle)
{
    const Pieces *const pieces = puzzle->pieces;
    Survey survey = survey_board(&puzzle->board);
    const Pose *pose = pieces->poses;
    for (int i = 0; i < pieces->count; i++) {
        const Shape *const shape = &pose->shape;
        bool fits = false;
        for (; pose < pieces->poses + pieces->pose_count && pose->piece == i; pose++)
            fits |= can_be_laid(puzzle, pose);
        survey.lacks_piece |= !fits && pieces->list[i].limit.least > 0;
        if (!fits)
            continue;
        survey_piece(&survey, pieces->list[i]);
        survey.are_connected &= is_connected(shape);
        if (!is_balanced(shape))
            survey.imbalance = 0;
    }
    return survey;
}

/* What the exact pieces and the gaps leave has to be an area that the others can add up to. */
uint64_t gaps_allowed(const Puzzle *puzzle, uint64_t from)
{
    const Board *const board = &puzzle->board;
    const Survey survey = survey_of(puzzle);
    if (survey.lacks_piece || survey.area < survey.exact_area)
        return UNLIMITED;
    const uint64_t spare = survey.area - survey.exact_area;
    uint64_t gaps = larger(larger(from, survey.imbalance), spare - smaller(spare, survey.supply));
    const uint64_t unit = survey.free_unit;
    if (unit > 0) {
        const uint64_t sides = (uint64_t)board->rows % unit * ((uint64_t)board->cols % unit);
        const uint64_t rest = (board->cells ? survey.area : sides) % unit;
        gaps += (rest + 2 * unit - survey.exact_area % unit - gaps % unit) % unit;
    }
    return gaps <= spare ? gaps : UNLIMITED;
}

Motions symmetries_of(const Puzzle *puzzle)
{
    Motions motions = IDENTITY;
    for (int motion = 1; motion < MOTIONS; motion++)
        if (keeps_board(&puzzle->board, motion) && keeps_pieces(puzzle->pieces, motion, false))
            motions |= 1U << motion;
    return motions;
}
