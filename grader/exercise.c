#include "exercise.h"

#include <stdlib.h>
#include <string.h>

static const Exercise exercises[] = {
    {"can-attack", .own_canAttack = true, .trials = {{8, .solutions = 92}}},
    {"advance", .own_advance = true, .trials = {{8, .solutions = 92}}},
    {"rook", ROOK, .trials = {{4, .solutions = 24}, {6, .solutions = 720}}},
    {"amazon", AMAZON, .trials = {{8, .solutions = 0}, {10, .solutions = 4}}},
    {"move-counter", .prints_moves = true, .trials = {{4, .solutions = 2}, {8, .solutions = 92}}},
    {"fixed-queen", .held = {4, 4}, .trials = {{8, .solutions = 8}}},
    {"mixed-chain", .rook_first = true,
     .trials = {{8, .solutions = 312}, {8, .solutions = 92, .ends_swapped = true}}},
    {"fewer-messages", .most_messages = 4062, .trials = {{8, .solutions = 92}}},
    {"bug-hunt-1", .trials = {{8, .solutions = 92}}},
    {"bug-hunt-2", .trials = {{8, .solutions = 92}}},
    {"bug-hunt-3", .trials = {{8, .solutions = 92}}},
};

const Exercise *exercise_named(const char *name)
{
    for (size_t i = 0; i < sizeof exercises / sizeof *exercises; i++) {
        if (strcmp(exercises[i].name, name) == 0)
            return &exercises[i];
    }
    return NULL;
}

Piece exercise_piece(const Exercise *exercise, int column)
{
    return exercise->rook_first && column == 1 ? ROOK : exercise->piece;
}

int exercise_first_row(const Exercise *exercise, int column)
{
    return column == exercise->held.column ? exercise->held.row : 1;
}

int exercise_last_row(const Exercise *exercise, int column, int size)
{
    return column == exercise->held.column ? exercise->held.row : size;
}

const char *piece_attack(Piece piece, Square from, Square to)
{
    int rows = abs(to.row - from.row), columns = abs(to.column - from.column);

    if (rows == 0)
        return "on her row";
    if (piece != ROOK && rows == columns)
        return "on her diagonal";
    if (piece == AMAZON && rows * columns == 2)
        return "a knight's move away";
    return NULL;
}

const char *piece_name(Piece piece)
{
    static const char *const names[] = {"a queen", "a rook", "an amazon"};
    return names[piece];
}
