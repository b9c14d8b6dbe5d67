/* Builds a tree from its arguments, such as 2 3 4 + x, and prints it with its value. */
#include "expression.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WAITING = 100, VALUE_OF_N = 10 };

/* The variable n: a class that expression.c has never heard of. */
static int Variable_evaluate(const Expression *self)
{
    return VALUE_OF_N;
}

static void Variable_print(const Expression *self, FILE *out)
{
    fputs("n", out);
}

static void Variable_destroy(Expression *self)
{
    free(self);
}

static const ExpressionVTable Variable_vtable = {
    .name = "Variable",
    .evaluate = Variable_evaluate,
    .print = Variable_print,
    .destroy = Variable_destroy,
};

static Expression *make_variable(void)
{
    Expression *variable = malloc(sizeof *variable);
    if (variable == NULL)
        abort();

    variable->vtable = &Variable_vtable;
    return variable;
}

/* The trees that have no parent yet. */
typedef struct Waiting {
    Expression *trees[MOST_WAITING];
    int count;
} Waiting;

static _Noreturn void give_up(const char *why)
{
    fprintf(stderr, "calculator: %s\n", why);
    exit(2);
}

static Expression *take(Waiting *waiting)
{
    if (waiting->count == 0)
        give_up("an operand is missing; try 2 3 4 + x");
    return waiting->trees[--waiting->count];
}

static Expression *make_node(const char *word, Waiting *waiting)
{
    if (strcmp(word, "n") == 0)
        return make_variable();
    if (strcmp(word, "neg") == 0)
        return make_negation(take(waiting));
    if (strcmp(word, "+") == 0 || strcmp(word, "x") == 0) {
        Expression *right = take(waiting);
        Expression *left = take(waiting);
        return *word == '+' ? make_sum(left, right) : make_product(left, right);
    }
    if (strspn(word, "0123456789") != strlen(word))
        give_up("each argument is a whole number, n, +, x or neg");
    return make_number(atoi(word));
}

int main(int argc, char **argv)
{
    Waiting waiting = {.count = 0};

    for (int at = 1; at < argc && waiting.count < MOST_WAITING; at++) {
        Expression *node = make_node(argv[at], &waiting);
        if (node == NULL)
            give_up("a constructor has returned NULL");
        waiting.trees[waiting.count++] = node;
    }
    Expression *tree = take(&waiting);
    if (waiting.count > 0)
        give_up("an operator is missing; try 2 3 4 + x");

    tree->vtable->print(tree, stdout);
    printf(" = %d\n", tree->vtable->evaluate(tree));
    tree->vtable->destroy(tree);
    return 0;
}
