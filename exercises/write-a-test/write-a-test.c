/* Tests of canAttack. The grader supplies make_queen, and a main that calls add_tests. */
#include "queen.h"

#include <check.h>
#include <stdlib.h>

/* TODO: a spy, with a canAttack and a vtable of her own. */

START_TEST(she_attacks_her_row)
{
    Queen sentinel;

    Sentinel_init(&sentinel);
    Queen *queen = make_queen(2, 8, &sentinel);
    queen->row = 3;
    ck_assert(queen->vtable->canAttack(queen, 3, 7));
    free(queen);
}
END_TEST

/* TODO: more tests. Add each one below, or it will not run. */

void add_tests(TCase *tests)
{
    tcase_add_test(tests, she_attacks_her_row);
}
