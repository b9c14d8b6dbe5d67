/* What each exercise asks for, stated as behaviour. */
#ifndef GRADER_EXERCISE_H
#define GRADER_EXERCISE_H

#include "trace/event.h"

enum { LARGEST_TRIAL = 10 };

typedef enum Piece { QUEEN, ROOK, AMAZON } Piece;

/* A whole search, and how many solutions it has. A list of them ends with size 0. */
typedef struct Trial {
    int size;
    int solutions;
    bool ends_swapped; /* the object made for column 1 stands last, and the last one first */
} Trial;

typedef struct Exercise {
    const char *name;
    Piece piece;
    bool rook_first;
    Square held;                     /* of a queen who never moves; column 0 if there is none */
    bool own_canAttack, own_advance; /* the lesson's method may not run */
    bool prints_moves;
    uint64_t most_messages; /* for the first solution at N=8; 0 for no limit */
    Trial trials[4];
} Exercise;

/* NULL if there is none. */
const Exercise *exercise_named(const char *name);

Piece exercise_piece(const Exercise *exercise, int column);
int exercise_first_row(const Exercise *exercise, int column);
int exercise_last_row(const Exercise *exercise, int column, int size);

/* How `piece` attacks one square from another, such as "on her row"; NULL if she does not. */
const char *piece_attack(Piece piece, Square from, Square to);
const char *piece_name(Piece piece);

#endif
