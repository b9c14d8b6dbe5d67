/* For the grader: runs your tests on a class with the bug that is named after --bug. */
#include "queen.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

void add_tests(TCase *tests);

static const char *bug;
static bool is_silent; /* about the squares that she wrongly misses, she does not ask either */

static bool has(const char *name)
{
    return strcmp(bug, name) == 0;
}

static bool Subject_canAttack(const Queen *self, int row, int column)
{
    const Queen *left = self->neighbor;
    int rows = row - self->row, columns = abs(column - self->column);

    if (has("none"))
        return Queen_canAttack(self, row, column);
    if (rows == 0 && !has("row"))
        return true;
    if (rows != 0 && abs(rows) == columns && !has(rows < 0 ? "upwards" : "downwards"))
        return true;
    if (is_silent && (rows == 0 || abs(rows) == columns))
        return false;
    if (has("swapped"))
        return left->vtable->canAttack(left, column, row);
    bool answer = left->vtable->canAttack(has("self") ? self : left, row, column);
    return has("timid") || (answer && !has("deaf"));
}

Queen *make_queen(int column, int size, Queen *neighbor)
{
    static QueenVTable Subject_vtable;
    Queen *queen = malloc(sizeof *queen);

    Queen_init(queen, column, size, neighbor);
    Subject_vtable = *queen->vtable;
    Subject_vtable.name = "Subject";
    Subject_vtable.canAttack = Subject_canAttack;
    queen->vtable = &Subject_vtable;
    return queen;
}

int main(int argc, char **argv)
{
    Suite *suite = suite_create("canAttack");
    TCase *tests = tcase_create("yours");
    SRunner *runner = srunner_create(suite);

    bug = argc > 2 && strcmp(argv[1], "--bug") == 0 ? argv[2] : "none";
    is_silent = argc > 3;
    tcase_set_timeout(tests, 0); /* the grader counts statements instead */
    add_tests(tests);
    suite_add_tcase(suite, tests);
    srunner_run_all(runner, CK_NORMAL);
    if (srunner_ntests_failed(runner) == 0)
        return 0;
    TestResult *first = srunner_failures(runner)[0];
    printf("FAILURE\t%d\t%s\n", tr_lno(first), tr_msg(first));
    return 1;
}
