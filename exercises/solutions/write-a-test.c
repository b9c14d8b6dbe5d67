/* Tests of canAttack. The grader supplies make_queen, and a main that calls add_tests. */
#include "queen.h"

#include <check.h>
#include <stdlib.h>

typedef struct Spy {
    Queen base;
    bool answer;
} Spy;

/* canAttack is given a const object, so what the spy hears is kept outside it. */
static const Queen *heard_self;
static int heard_row, heard_column;

static bool Spy_canAttack(const Queen *self, int row, int column)
{
    heard_self = self;
    heard_row = row;
    heard_column = column;
    return ((const Spy *)self)->answer;
}

static const QueenVTable Spy_vtable = {.name = "Spy", .canAttack = Spy_canAttack};

/* Asks a queen who stands in row 3, column 2. */
static bool ask(Spy *spy, int row, int column)
{
    Queen *queen = make_queen(2, 8, &spy->base);

    queen->row = 3;
    bool answer = queen->vtable->canAttack(queen, row, column);
    free(queen);
    return answer;
}

START_TEST(she_attacks_her_row_and_both_diagonals)
{
    Spy spy = {.base.vtable = &Spy_vtable, .answer = false};

    ck_assert(ask(&spy, 3, 7));
    ck_assert(ask(&spy, 1, 4));
    ck_assert(ask(&spy, 5, 4));
}
END_TEST

START_TEST(she_passes_other_squares_on)
{
    Spy spy = {.base.vtable = &Spy_vtable, .answer = false};

    ck_assert(!ask(&spy, 8, 3));
    ck_assert_ptr_eq(heard_self, &spy.base);
    ck_assert_int_eq(heard_row, 8);
    ck_assert_int_eq(heard_column, 3);
    spy.answer = true;
    ck_assert(ask(&spy, 8, 3));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, she_attacks_her_row_and_both_diagonals);
    tcase_add_test(tests, she_passes_other_squares_on);
}
