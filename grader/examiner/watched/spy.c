#include "spy.h"

#include "platform/platform.h"

#include <stddef.h>

/* No rule of attack reaches a spy in this row. */
enum { FAR_ROW = -1000 };

static Queen *spy, behind_spy;
static char *hidden_page;
static size_t page_size;
static Script script;
static bool was_misused;

static void hear(const Queen *self)
{
    was_misused |= self != spy;
}

static bool Spy_findSolution(Queen *self)
{
    hear(self);
    return true;
}

static bool Spy_advance(Queen *self)
{
    hear(self);
    script.attacked = script.attacked_later;
    return script.advances-- > 0;
}

static bool Spy_canAttack(const Queen *self, int row, int column)
{
    (void)column;
    hear(self);
    return script.attacked == EVERY_ROW || (row > 0 && row < 31 && (script.attacked >> row & 1));
}

static void Spy_print(const Queen *self, FILE *out)
{
    hear(self);
    fputs("spy\n", out);
}

/* It starts as the sentinel's, for any slot that has been added to src/. Empty slots follow it, so
 * a class that takes it for a longer table always fails in the same way. */
static const QueenVTable *spy_vtable(void)
{
    static QueenVTable spy_tables[4]; /* explain/ knows them by this name */
    QueenVTable *tables = spy_tables;
    Queen sentinel;

    Sentinel_init(&sentinel);
    tables[0] = *sentinel.vtable;
    tables[0].name = "Spy";
    tables[0].findSolution = Spy_findSolution;
    tables[0].advance = Spy_advance;
    tables[0].canAttack = Spy_canAttack;
    tables[0].print = Spy_print;
    return tables;
}

/* Her vtable pointer is the last thing in one page, and her other fields are in the next. */
static void create_spy(void)
{
    page_size = pages_size();
    hidden_page = (char *)pages_take(2 * page_size) + page_size;
    spy = (Queen *)(hidden_page - offsetof(Queen, vtable) - sizeof(void *));
}

Queen *spy_for(int column, int size, bool hides_fields)
{
    if (spy == NULL)
        create_spy();
    pages_allow_access(hidden_page, page_size, true);
    behind_spy = (Queen){.vtable = spy_vtable(), .row = FAR_ROW, .size = size};
    *spy = behind_spy;
    spy->neighbor = &behind_spy;
    spy->column = column - 1;
    if (hides_fields)
        pages_allow_access(hidden_page, page_size, false);
    spy_follow((Script){.advances = ALWAYS});
    return spy;
}

void spy_follow(Script new_script)
{
    script = new_script;
    was_misused = false;
}

bool spy_was_misused(void)
{
    return was_misused;
}

bool spy_has_hidden(uintptr_t address)
{
    return address - (uintptr_t)hidden_page < page_size;
}
