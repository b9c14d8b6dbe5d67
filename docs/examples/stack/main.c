/* Prints the numbers of its input backwards. */
#include "stack.h"

#include <stdio.h>

int main(void)
{
    Stack *stack = make_stack();
    int count = 0;

    for (int value; scanf("%d", &value) == 1; count++)
        stack->vtable->push(stack, value);
    while (count-- > 0)
        printf("%d\n", stack->vtable->pop(stack));
    stack->vtable->destroy(stack);
    return 0;
}
