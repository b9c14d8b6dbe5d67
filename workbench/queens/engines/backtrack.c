/* The textbook contrast: one recursion knows the whole board, and the queens are only marks. */
#include "queens/engines/engine.h"

#include <string.h>

enum { LARGEST_SIZE = 20 };

typedef struct Board {
    int size;
    char squares[LARGEST_SIZE][LARGEST_SIZE]; /* 'Q' or '.', by row and column, from 0 */
    Listener *listener;
} Board;

static void tell(const Board *board, Step step, int row, int column)
{
    if (board->listener->stepped != NULL)
        board->listener->stepped(board->listener, step, row + 1, column + 1);
}

static bool announce(const Board *board)
{
    Solution solution = {.size = board->size};

    for (int row = 0; row < board->size; row++) {
        for (int column = 0; column < board->size; column++) {
            if (board->squares[row][column] == 'Q')
                solution.rows[column] = row + 1;
        }
    }
    return board->listener->solved(board->listener, &solution);
}

/* This row and those below it are still empty, so an attack can come only from above. */
static bool is_safe(const Board *board, int row, int column)
{
    for (int above = row - 1; above >= 0; above--) {
        int left = column - (row - above);
        int right = column + (row - above);

        if (board->squares[above][column] == 'Q')
            return false;
        if (left >= 0 && board->squares[above][left] == 'Q')
            return false;
        if (right < board->size && board->squares[above][right] == 'Q')
            return false;
    }
    return true;
}

/* Fills this row and those below it in every way. False once the listener has heard enough. */
static bool fill(Board *board, int row)
{
    if (row == board->size)
        return announce(board);

    for (int column = 0; column < board->size; column++) {
        bool safe = is_safe(board, row, column);
        tell(board, safe ? STEP_SAFE : STEP_UNSAFE, row, column);
        if (!safe)
            continue;

        board->squares[row][column] = 'Q';
        tell(board, STEP_PLACE, row, column);
        if (!fill(board, row + 1))
            return false;
        board->squares[row][column] = '.';
        tell(board, STEP_REMOVE, row, column);
    }
    return true;
}

static void solve(int size, Listener *listener)
{
    Board board = {.size = size, .listener = listener};

    memset(board.squares, '.', sizeof board.squares);
    fill(&board, 0);
}

const Engine backtrack_engine = {
    .name = "backtrack",
    .largest_size = LARGEST_SIZE,
    .shows_steps = true,
    .solve = solve,
};
