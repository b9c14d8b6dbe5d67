/* Correct ways to use the same memory as more than one struct. */
#include <stddef.h>
#include <stdlib.h>

typedef struct Tool {
    void (*use)(struct Tool *self);
} Tool;

typedef struct Saw {
    Tool base;
    double length;
} Saw;

typedef struct Drill {
    Tool base;
    int bits, speed;
} Drill;

static void Saw_use(Tool *self)
{
    ((Saw *)self)->length -= 0.5;
}

static void Drill_use(Tool *self)
{
    ((Drill *)self)->speed++;
}

static Tool *Saw_init(Saw *self)
{
    self->base.use = Saw_use;
    self->length = 2;
    return &self->base;
}

static Tool *Drill_init(Drill *self, int speed)
{
    self->base.use = Drill_use;
    self->bits = 3;
    self->speed = speed;
    return &self->base;
}

static void use_as_each(void *memory, int speed)
{
    Tool *tool = Saw_init(memory);

    tool->use(tool);
    tool = Drill_init(memory, speed);
    tool->use(tool);
}

typedef struct Header {
    size_t size;
    struct Header *next;
    void *only_in_long_headers;
} Header;

static void behind_a_header(size_t header_size, int speed)
{
    Header *header = malloc(header_size + sizeof(Drill));

    if (header == NULL)
        return;
    header->size = sizeof(Drill);
    header->next = NULL;
    Tool *tool = Drill_init((Drill *)((char *)header + header_size), speed);
    tool->use(tool);
    free(header);
}

typedef struct Ring {
    struct Ring *next;
} Ring;

typedef struct Hook {
    Tool *tool;
    Ring ring;
} Hook;

static Hook *hook_of(Ring *ring)
{
    return (Hook *)((char *)ring - offsetof(Hook, ring));
}

/* The last "hook" is only a way to reach the wall's own ring. */
static void round_a_list(void)
{
    Drill drill;
    struct {
        long height;
        Ring hooks;
    } wall = {2, {NULL}};
    Hook hook = {Drill_init(&drill, 50), {&wall.hooks}};

    wall.hooks.next = &hook.ring;
    for (Hook *at = hook_of(wall.hooks.next); &at->ring != &wall.hooks; at = hook_of(at->ring.next))
        at->tool->use(at->tool);
}

int main(void)
{
    void *arena = malloc(256);
    union {
        Saw saw;
        Drill drill;
    } either;

    if (arena != NULL)
        use_as_each(arena, 10);
    free(arena);
    use_as_each(&either, 20);
    behind_a_header(sizeof(Header), 30);
    behind_a_header(offsetof(Header, only_in_long_headers), 40);
    round_a_list();
    return 0;
}
