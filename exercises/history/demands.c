/* For the grader: frees a queen of a class that free_queen cannot know. */
#include "queen.h"

void free_queen(Queen *queen);

typedef struct OwnerVTable {
    QueenVTable base;
    void (*destroy)(Queen *self);
} OwnerVTable;

static int times_destroyed;

static void Stranger_destroy(Queen *self)
{
    times_destroyed++;
}

int main(void)
{
    Queen sentinel;

    Sentinel_init(&sentinel);
    Queen *queen = make_queen(2, 4, &sentinel);
    OwnerVTable stranger = {.base = *queen->vtable, .destroy = Stranger_destroy};
    queen->vtable = &stranger.base;
    free_queen(queen);
    if (times_destroyed == 1)
        return 0;
    puts(
        "MISTAKE: free_queen does not send destroy through the vtable. | It was given a queen of a "
        "new class, whose own destroy never ran.");
    return 1;
}
