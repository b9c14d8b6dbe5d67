/* A die. This header is all that its users see. */
#ifndef DIE_H
#define DIE_H

typedef struct Die Die;

Die *die_new(int sides);
int die_roll(Die *die);
void die_free(Die *die);

#endif
