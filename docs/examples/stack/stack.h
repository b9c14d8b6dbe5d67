/* A stack of numbers. Its user sees only the table. */
#ifndef STACK_H
#define STACK_H

typedef struct Stack Stack;

typedef struct StackVTable {
    void (*push)(Stack *self, int value);
    int (*pop)(Stack *self); /* it must not be empty */

    /* A deleting destructor: it frees the stack's own block too. */
    void (*destroy)(Stack *self);
} StackVTable;

struct Stack {
    const StackVTable *vtable;
};

Stack *make_stack(void);

#endif
