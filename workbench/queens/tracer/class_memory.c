#include "queens/tracer/class_memory.h"

#include "watcher/events/phrases.h"

static void (*end_program)(const Fault *fault);

static bool is_in_a_held_vtable(const char *address)
{
    for (const Region *block = NULL; (block = misuse_held_after(block)) != NULL;) {
        const Queen *object = (const void *)block->span.start;
        if (block->span.size >= sizeof *object &&
            (uintptr_t)address - (uintptr_t)object->vtable < sizeof(QueenVTable))
            return true;
    }
    return false;
}

static Phrase explain_dead_local(const Misuse *misuse)
{
    PlaceName home = code_describe(misuse->home);

    if (is_in_a_held_vtable(misuse->report.address))
        return phrase_of(
            "the vtable is a local variable: `%s`%s, is gone once its block ends. Make "
            "it static",
            misuse->report.variable, home.text);
    if (misuse->place.function == NULL)
        return phrase_of("what is returned points to a local variable: `%s`%s, is gone once its "
                         "block ends. A queen must come from malloc; a vtable or a sentinel can be "
                         "static",
                         misuse->report.variable, home.text);
    return phrase_for_misuse(misuse);
}

static Phrase explain_bad_free(const Misuse *misuse)
{
    if (misuse->block != NULL && misuse->report.address > misuse->block->span.start)
        return phrase_of(
            "%s. The Queen must be the first member of your struct, since only a first "
            "member shares the address of the whole object",
            phrase_for_misuse(misuse).text);
    if (misuse->place.function != NULL)
        return phrase_for_misuse(misuse);
    return phrase_of("the object that make_queen returns did not come from malloc, so it cannot be "
                     "freed. Each queen needs a block of her own");
}

static Phrase explain(const Misuse *misuse)
{
    if (misuse->report.kind == MISUSE_DEAD_LOCAL)
        return explain_dead_local(misuse);
    if (misuse->report.kind == MISUSE_BAD_FREE)
        return explain_bad_free(misuse);
    if (misuse->freed != NULL && misuse->freed->students_end.function == NULL)
        return phrase_of("%s. It was freed with its queen", phrase_for_misuse(misuse).text);
    return phrase_for_misuse(misuse);
}

Fault memory_fault(const Misuse *misuse)
{
    return fault_of(FAULT_MEMORY, "%s", explain(misuse).text);
}

static void on_misuse(const Misuse *misuse)
{
    Fault fault = memory_fault(misuse);

    end_program(&fault);
}

void memory_watch(void (*end_with)(const Fault *fault))
{
    end_program = end_with;
    misuse_watch(on_misuse);
}

int memory_blocks_held(void)
{
    int count = 0;

    for (const Region *block = NULL; (block = misuse_held_after(block)) != NULL;)
        count++;
    return count;
}

Fault memory_leak(int fewest_blocks)
{
    Phrase leak = phrase_for_leak(fewest_blocks);

    return fault_of(*leak.text != '\0' ? FAULT_MEMORY : FAULT_NONE, "%s", leak.text);
}
