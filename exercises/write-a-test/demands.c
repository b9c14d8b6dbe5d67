/* For the grader: runs your tests on a class with the bug that is named after --bug. */
#include "queen.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

void add_tests(TCase *tests);

static const char *bug;

static bool has(const char *name)
{
    return strcmp(bug, name) == 0;
}

static bool Subject_canAttack(const Queen *self, int row, int column)
{
    const Queen *left = self->neighbor;
    int rows = row - self->row, columns = abs(column - self->column);

    if (rows == 0 && !has("row"))
        return true;
    if (rows != 0 && abs(rows) == columns && !has(rows < 0 ? "upwards" : "downwards"))
        return true;
    if (has("swapped"))
        return left->vtable->canAttack(left, column, row);
    bool answer = left->vtable->canAttack(has("self") ? self : left, row, column);
    return has("timid") || (answer && !has("deaf"));
}

Queen *make_queen(int column, int size, Queen *neighbor)
{
    static QueenVTable vtable;
    Queen *queen = malloc(sizeof *queen);

    Queen_init(queen, column, size, neighbor);
    vtable = *queen->vtable;
    vtable.canAttack = has("none") ? Queen_canAttack : Subject_canAttack;
    queen->vtable = &vtable;
    return queen;
}

int main(int argc, char **argv)
{
    Suite *suite = suite_create("canAttack");
    TCase *tests = tcase_create("yours");
    SRunner *runner = srunner_create(suite);

    bug = argc > 2 && strcmp(argv[1], "--bug") == 0 ? argv[2] : "none";
    tcase_set_timeout(tests, 2);
    add_tests(tests);
    suite_add_tcase(suite, tests);
    srunner_run_all(runner, CK_NORMAL);
    return srunner_ntests_failed(runner) != 0;
}
