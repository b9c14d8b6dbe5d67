/* The reader's last step: what no board has taken must plainly be no part of one. */
#ifndef CHECK_LEFTOVERS_H
#define CHECK_LEFTOVERS_H

#include "check/reader.h"

typedef struct Leftovers {
    Reading *reading; /* which gets any doubt */
    const Notation *only;
    bool has_lists;
    size_t before; /* boards so far */
    Model nearest;
    Token title; /* the line above the first board */
    int passed_line;
} Leftovers;

Leftovers leftovers_begin(Reading *reading, const Notation *only);
void leftovers_meet_board(Leftovers *self, int line, Model model);

/* Hears the phrases from this one until the one numbered `end`. */
void leftovers_examine(Leftovers *self, Phrase phrase, int end, bool is_board);

#endif
