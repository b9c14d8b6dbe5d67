/* Whole chains of the lesson's classes, with none of the workbench. */
#include "queen.h"
#include "suites.h"

typedef struct Chain {
    Queen objects[9]; /* the sentinel, then the queens */
    Queen *last;
} Chain;

/* `queen_class` and `end_class` stand in for the real vtables, unless they are NULL. */
static bool build(Chain *chain, int size, bool use_null, const QueenVTable *queen_class,
                  const QueenVTable *end_class)
{
    ck_assert_int_ge(size, 1);
    Sentinel_init(&chain->objects[0]);
    if (end_class != NULL)
        chain->objects[0].vtable = end_class;
    chain->last = use_null ? NULL : &chain->objects[0];
    for (int column = 1; column <= size; column++) {
        Queen *queen = &chain->objects[column];
        (use_null ? NullPtrQueen_init : Queen_init)(queen, column, size, chain->last);
        if (queen_class != NULL)
            queen->vtable = queen_class;
        chain->last = queen;
        if (!queen->vtable->findSolution(queen))
            return false;
    }
    return true;
}

static int digits(const Chain *chain)
{
    int number = 0;

    for (int column = 1; column <= chain->last->size; column++)
        number = number * 10 + chain->objects[column].row;
    return number;
}

START_TEST(two_chains_do_not_disturb_each_other)
{
    static const int sixes[] = {246135, 362514, 415263, 531642};
    static const int eights[] = {15863724, 16837425, 17468253, 17582463};
    Chain six, eight;

    ck_assert(build(&six, 6, _i, NULL, NULL));
    ck_assert(build(&eight, 8, _i, NULL, NULL));
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(digits(&six), sixes[i]);
        ck_assert_int_eq(digits(&eight), eights[i]);
        ck_assert_int_eq(six.last->vtable->advance(six.last), i < 3);
        ck_assert(eight.last->vtable->advance(eight.last));
    }
}
END_TEST

typedef struct Figures {
    int findSolution, advance, canAttack, to_sentinel, total, depth;
} Figures;

static Figures counted;
static int depth;
static const QueenVTable *queen_methods, *sentinel_methods;

static const QueenVTable *enter(const Queen *self, int *counter)
{
    counted.total++;
    ++*(self->column == 0 ? &counted.to_sentinel : counter);
    if (++depth > counted.depth)
        counted.depth = depth;
    return self->column == 0 ? sentinel_methods : queen_methods;
}

static bool leave(bool answer)
{
    depth--;
    return answer;
}

static bool Counted_findSolution(Queen *self)
{
    return leave(enter(self, &counted.findSolution)->findSolution(self));
}

static bool Counted_advance(Queen *self)
{
    return leave(enter(self, &counted.advance)->advance(self));
}

static bool Counted_canAttack(const Queen *self, int row, int column)
{
    return leave(enter(self, &counted.canAttack)->canAttack(self, row, column));
}

static const QueenVTable Counted_vtable = {
    .findSolution = Counted_findSolution,
    .advance = Counted_advance,
    .canAttack = Counted_canAttack,
};

static const struct {
    int size;
    bool all;
    int result; /* the first solution's rows, or the number of solutions */
    Figures figures;
} references[] = {
    {1, false, 1, {1, 0, 0, 1, 2, 2}},
    {2, false, 0, {6, 6, 4, 3, 19, 10}},
    {3, false, 0, {18, 18, 22, 11, 69, 19}},
    {4, false, 2413, {26, 22, 68, 26, 142, 23}},
    {8, false, 15863724, {876, 868, 6090, 876, 8710, 259}},
    {4, true, 2, {60, 60, 136, 48, 304, 31}},
    {8, true, 92, {15720, 15720, 112299, 15596, 159335, 280}},
};

START_TEST(the_messages_match_the_reference_figures)
{
    bool use_null = _i % 2;
    Figures expected = references[_i / 2].figures;
    Chain chain;

    build(&chain, 1, use_null, NULL, NULL);
    sentinel_methods = chain.objects[0].vtable;
    queen_methods = chain.objects[1].vtable;
    counted = (Figures){0};

    int result = 0;
    bool solved =
        build(&chain, references[_i / 2].size, use_null, &Counted_vtable, &Counted_vtable);
    if (!references[_i / 2].all)
        result = solved ? digits(&chain) : 0;
    for (; references[_i / 2].all && solved; solved = chain.last->vtable->advance(chain.last))
        result++;

    ck_assert_int_eq(result, references[_i / 2].result);
    ck_assert_int_eq(counted.findSolution, expected.findSolution);
    ck_assert_int_eq(counted.advance, expected.advance);
    ck_assert_int_eq(counted.canAttack, expected.canAttack);
    ck_assert_int_eq(counted.to_sentinel, use_null ? 0 : expected.to_sentinel);
    ck_assert_int_eq(counted.total, expected.total - (use_null ? expected.to_sentinel : 0));
    if (!use_null)
        ck_assert_int_eq(counted.depth, expected.depth);
}
END_TEST

void add_chain_tests(TCase *tests)
{
    tcase_add_loop_test(tests, two_chains_do_not_disturb_each_other, 0, 2);
    tcase_add_loop_test(tests, the_messages_match_the_reference_figures, 0, 2 * LENGTH(references));
}
