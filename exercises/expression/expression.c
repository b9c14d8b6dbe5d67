/* The classes of node. */
#include "expression.h"

#include <stdlib.h>

/* TODO: for each class, its struct, its methods and its table. Then have these make one. */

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
