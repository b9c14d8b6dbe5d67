/* The classes of node. */
#include "expression.h"

#include <stdlib.h>

/* TODO: each class's struct, methods and table. Then finish the four constructors below. */

Expression *make_number(int value)
{
    return NULL;
}

Expression *make_sum(Expression *left, Expression *right)
{
    return NULL;
}

Expression *make_product(Expression *left, Expression *right)
{
    return NULL;
}

Expression *make_negation(Expression *operand)
{
    return NULL;
}
