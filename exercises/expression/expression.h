/* A formula, as a tree of objects. */
#ifndef EXPRESSION_H
#define EXPRESSION_H

#include <stdio.h>

typedef struct Expression Expression;

typedef struct ExpressionVTable {
    const char *name;

    int (*evaluate)(const Expression *self);

    /* Write the formula, with no newline. */
    void (*print)(const Expression *self, FILE *out);

    /* Destroy the node's children, and then free its own block. */
    void (*destroy)(Expression *self);
} ExpressionVTable;

struct Expression {
    const ExpressionVTable *vtable;
};

/* Each returns a new node, which owns the children that it is given. */
Expression *make_number(int value);
Expression *make_sum(Expression *left, Expression *right);
Expression *make_product(Expression *left, Expression *right);
Expression *make_negation(Expression *operand);

#endif
