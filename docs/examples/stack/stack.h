/* A stack of numbers. Its user sees only the table. */
#ifndef STACK_H
#define STACK_H

typedef struct Stack Stack;

typedef struct StackVTable {
    void (*push)(Stack *self, int value);
    int (*pop)(Stack *self); /* it must not be empty */
    void (*destroy)(Stack *self); /* a deleting destructor: it frees `self` too */
} StackVTable;

struct Stack {
    const StackVTable *vtable;
};

Stack *make_stack(void);

#endif
