/* Each slot of each class, on one object. _i picks the class. */
#include "spy.h"
#include "suites.h"

#include <string.h>

static const struct {
    const char *name;
    void (*init)(Queen *self, int column, int size, Queen *neighbor);
} classes[] = {{"Queen", Queen_init}, {"NullPtrQueen", NullPtrQueen_init}};

static SpyNotes notes;
static Spy spy;
static Queen queen;

/* A queen in column 3 of 4, with the spy on her left. */
static void arrange(int class_index, int row, const char *script)
{
    notes = (SpyNotes){.script = script};
    Spy_init(&spy, &notes);
    classes[class_index].init(&queen, 3, 4, &spy.base);
    queen.row = row;
}

static const char *printed_by(const Queen *object)
{
    static char text[100];
    FILE *file = tmpfile();

    ck_assert_ptr_nonnull(file);
    object->vtable->print(object, file);
    rewind(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

START_TEST(init_sets_every_field)
{
    memset(&queen, 0xAA, sizeof queen);
    classes[_i].init(&queen, 3, 4, &spy.base);
    ck_assert_str_eq(queen.vtable->name, classes[_i].name);
    ck_assert_ptr_eq(queen.neighbor, &spy.base);
    ck_assert(queen.row == 1 && queen.column == 3 && queen.size == 4);
}
END_TEST

static const struct {
    bool advance; /* or else findSolution */
    int row;
    const char *script;
    bool answer;
    int new_row;
    const char *heard;
} searches[] = {
    {false, 2, "n", true, 2, "canAttack(2,3) "},
    {false, 1, "ynn", true, 2, "canAttack(1,3) canAttack(2,3) canAttack(2,3) "},
    {false, 4, "yn", false, 4, "canAttack(4,3) advance "},
    {true, 1, "n", true, 2, "canAttack(2,3) "},
    {true, 3, "n", true, 4, "canAttack(4,3) "},
    {true, 4, "yn", true, 1, "advance canAttack(1,3) "},
    {true, 4, "n", false, 4, "advance "},
    {true, 3, "yn", false, 4, "canAttack(4,3) advance "},
};

START_TEST(findSolution_and_advance_send_just_this)
{
    for (int i = 0; i < LENGTH(searches); i++) {
        arrange(_i, searches[i].row, searches[i].script);
        bool answer = searches[i].advance ? queen.vtable->advance(&queen)
                                          : queen.vtable->findSolution(&queen);
        ck_assert_str_eq(notes.heard, searches[i].heard);
        ck_assert_int_eq(answer, searches[i].answer);
        ck_assert_int_eq(queen.row, searches[i].new_row);
    }
}
END_TEST

static bool refuse(Queen *self)
{
    self->row = 99;
    return false;
}

START_TEST(messages_to_self_reach_an_override)
{
    arrange(_i, 1, "y");
    QueenVTable vtable = *queen.vtable;
    vtable.advance = refuse;
    queen.vtable = &vtable;
    ck_assert(!queen.vtable->findSolution(&queen));
    ck_assert_int_eq(queen.row, 99);

    arrange(_i, 1, "");
    vtable = *queen.vtable;
    vtable.findSolution = refuse;
    queen.vtable = &vtable;
    ck_assert(!queen.vtable->advance(&queen));
    ck_assert_int_eq(queen.row, 99);
}
END_TEST

START_TEST(canAttack_answers_or_delegates)
{
    arrange(_i, 1, "yn");
    ck_assert(queen.vtable->canAttack(&queen, 1, 4));
    ck_assert_str_eq(notes.heard, "");
    ck_assert(queen.vtable->canAttack(&queen, 3, 4));
    ck_assert(!queen.vtable->canAttack(&queen, 4, 4));
    ck_assert_str_eq(notes.heard, "canAttack(3,4) canAttack(4,4) ");
}
END_TEST

/* No arithmetic on distances: it walks from the queen, one square at a time. */
static bool on_a_ray(const Queen *from, int row, int column)
{
    for (int sideways = -1; sideways <= 1; sideways += 2) {
        for (int down = -1; down <= 1; down++) {
            int at_row = from->row, at_column = from->column;
            for (; at_column >= 1 && at_column <= from->size; at_column += sideways) {
                if (at_row == row && at_column == column)
                    return true;
                at_row += down;
            }
        }
    }
    return false;
}

START_TEST(canAttack_agrees_with_the_rays_for_every_pair_of_squares)
{
    enum { SIZE = 20 };
    Queen sentinel;

    Sentinel_init(&sentinel);
    for (int from = 0; from < SIZE * SIZE; from++) {
        classes[_i].init(&queen, from % SIZE + 1, SIZE, _i == 0 ? &sentinel : NULL);
        queen.row = from / SIZE + 1;
        for (int to = 0; to < SIZE * SIZE; to++) {
            int row = to / SIZE + 1, column = to % SIZE + 1;
            if (queen.vtable->canAttack(&queen, row, column) != on_a_ray(&queen, row, column))
                ck_abort_msg("(%d,%d) on (%d,%d)", queen.row, queen.column, row, column);
        }
    }
}
END_TEST

START_TEST(print_lets_the_neighbor_go_first)
{
    arrange(_i, 2, "");
    ck_assert_str_eq(printed_by(&queen), "spy\ncolumn 3 row 2\n");
    ck_assert_str_eq(notes.heard, "print ");
}
END_TEST

START_TEST(the_sentinel_answers_as_an_empty_board)
{
    memset(&queen, 0xAA, sizeof queen);
    Sentinel_init(&queen);
    ck_assert_str_eq(queen.vtable->name, "Sentinel");
    ck_assert(queen.vtable->findSolution(&queen));
    ck_assert(!queen.vtable->advance(&queen));
    ck_assert(!queen.vtable->canAttack(&queen, 0, 0));
    ck_assert_str_eq(printed_by(&queen), "");
    ck_assert(queen.neighbor == NULL && queen.row == 0 && queen.column == 0 && queen.size == 0);
}
END_TEST

START_TEST(the_four_guards_answer_for_a_missing_neighbor)
{
    NullPtrQueen_init(&queen, 1, 1, NULL);
    ck_assert(queen.vtable->findSolution(&queen));
    ck_assert(!queen.vtable->canAttack(&queen, 3, 2));
    ck_assert_str_eq(printed_by(&queen), "column 1 row 1\n");
    ck_assert(!queen.vtable->advance(&queen));
}
END_TEST

void add_contract_tests(TCase *tests)
{
    tcase_add_loop_test(tests, init_sets_every_field, 0, 2);
    tcase_add_loop_test(tests, findSolution_and_advance_send_just_this, 0, 2);
    tcase_add_loop_test(tests, messages_to_self_reach_an_override, 0, 2);
    tcase_add_loop_test(tests, canAttack_answers_or_delegates, 0, 2);
    tcase_add_loop_test(tests, canAttack_agrees_with_the_rays_for_every_pair_of_squares, 0, 2);
    tcase_add_loop_test(tests, print_lets_the_neighbor_go_first, 0, 2);
    tcase_add_test(tests, the_sentinel_answers_as_an_empty_board);
    tcase_add_test(tests, the_four_guards_answer_for_a_missing_neighbor);
}
