#include "stack.h"

#include <stdlib.h>

typedef struct ArrayStack {
    Stack base;
    int *items;
    size_t count;
} ArrayStack;

static void ArrayStack_push(Stack *self, int value)
{
    ArrayStack *me = (ArrayStack *)self;
    int *larger = realloc(me->items, (me->count + 1) * sizeof *larger);

    if (larger == NULL)
        abort();
    me->items = larger;
    me->items[me->count++] = value;
}

static int ArrayStack_pop(Stack *self)
{
    ArrayStack *me = (ArrayStack *)self;

    return me->items[--me->count];
}

static void ArrayStack_destroy(Stack *self)
{
    free(((ArrayStack *)self)->items);
    free(self);
}

static const StackVTable ArrayStack_vtable = {
    .push = ArrayStack_push, .pop = ArrayStack_pop, .destroy = ArrayStack_destroy};

Stack *make_stack(void)
{
    ArrayStack *stack = malloc(sizeof *stack);

    if (stack == NULL)
        abort();
    *stack = (ArrayStack){.base.vtable = &ArrayStack_vtable};
    return &stack->base;
}
