/* A tank of water. Its level is never below 0, or above its capacity. */
#ifndef OPAQUE_H
#define OPAQUE_H

typedef struct Tank Tank;

/* It starts empty. */
Tank *tank_new(int capacity);
void tank_free(Tank *tank);

/* What does not fit is lost. */
void tank_fill(Tank *tank, int litres);

/* Takes out that much, or all that there is, and returns how much. */
int tank_drain(Tank *tank, int litres);

int tank_level(const Tank *tank);

#endif
