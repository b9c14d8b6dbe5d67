/* The classes of node. */
#include "../expression/expression.h"

#include <stdlib.h>

typedef struct Number {
    Expression base;
    int value;
} Number;

static int Number_evaluate(const Expression *self)
{
    return ((const Number *)self)->value;
}

static void Number_print(const Expression *self, FILE *out)
{
    fprintf(out, "%d", ((const Number *)self)->value);
}

static void Number_destroy(Expression *self)
{
    free(self);
}

static const ExpressionVTable Number_vtable = {.name = "Number",
                                               .evaluate = Number_evaluate,
                                               .print = Number_print,
                                               .destroy = Number_destroy};

Expression *make_number(int value)
{
    Number *number = malloc(sizeof *number);
    if (number == NULL)
        abort();

    *number = (Number){{&Number_vtable}, value};
    return &number->base;
}

/* Sum and Product are two classes with one struct. */
typedef struct Binary {
    Expression base;
    Expression *left, *right;
} Binary;

static void print_with(const char *sign, const Binary *self, FILE *out)
{
    fputs("(", out);
    self->left->vtable->print(self->left, out);
    fprintf(out, " %s ", sign);
    self->right->vtable->print(self->right, out);
    fputs(")", out);
}

static void Binary_destroy(Expression *self)
{
    Binary *me = (Binary *)self;

    me->left->vtable->destroy(me->left);
    me->right->vtable->destroy(me->right);
    free(me);
}

static Expression *make_binary(const ExpressionVTable *vtable, Expression *left, Expression *right)
{
    Binary *binary = malloc(sizeof *binary);
    if (binary == NULL)
        abort();

    *binary = (Binary){{vtable}, left, right};
    return &binary->base;
}

static int Sum_evaluate(const Expression *self)
{
    const Binary *me = (const Binary *)self;

    return me->left->vtable->evaluate(me->left) + me->right->vtable->evaluate(me->right);
}

static void Sum_print(const Expression *self, FILE *out)
{
    print_with("+", (const Binary *)self, out);
}

static const ExpressionVTable Sum_vtable = {
    .name = "Sum", .evaluate = Sum_evaluate, .print = Sum_print, .destroy = Binary_destroy};

Expression *make_sum(Expression *left, Expression *right)
{
    return make_binary(&Sum_vtable, left, right);
}

static int Product_evaluate(const Expression *self)
{
    const Binary *me = (const Binary *)self;

    return me->left->vtable->evaluate(me->left) * me->right->vtable->evaluate(me->right);
}

static void Product_print(const Expression *self, FILE *out)
{
    print_with("*", (const Binary *)self, out);
}

static const ExpressionVTable Product_vtable = {.name = "Product",
                                                .evaluate = Product_evaluate,
                                                .print = Product_print,
                                                .destroy = Binary_destroy};

Expression *make_product(Expression *left, Expression *right)
{
    return make_binary(&Product_vtable, left, right);
}

typedef struct Negation {
    Expression base;
    Expression *operand;
} Negation;

static int Negation_evaluate(const Expression *self)
{
    const Expression *operand = ((const Negation *)self)->operand;

    return -operand->vtable->evaluate(operand);
}

static void Negation_print(const Expression *self, FILE *out)
{
    const Expression *operand = ((const Negation *)self)->operand;

    fputs("-", out);
    operand->vtable->print(operand, out);
}

static void Negation_destroy(Expression *self)
{
    Expression *operand = ((Negation *)self)->operand;

    operand->vtable->destroy(operand);
    free(self);
}

static const ExpressionVTable Negation_vtable = {.name = "Negation",
                                                 .evaluate = Negation_evaluate,
                                                 .print = Negation_print,
                                                 .destroy = Negation_destroy};

Expression *make_negation(Expression *operand)
{
    Negation *negation = malloc(sizeof *negation);
    if (negation == NULL)
        abort();

    *negation = (Negation){{&Negation_vtable}, operand};
    return &negation->base;
}
