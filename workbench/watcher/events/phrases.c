#include "watcher/events/phrases.h"

#include "watcher/objects/objects.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A stack that is full with fewer calls than this has large variables on it. */
enum { PLAINLY_RECURSION = 1000 };

static const struct {
    const char *code, *words;
} endings[] = {
    [ENDING_EXIT] = {"exit", "called exit"},
    [ENDING_INTERRUPTED] = {"interrupted", "was stopped by Ctrl-C"},
    [ENDING_STALLED] = {"endless-loop", "was stopped in an endless loop"},
    [ENDING_CALLS_ITSELF] =
        {"recursion", "was stopped in runaway recursion, as a function calls itself without end,"},
    [ENDING_OUT_OF_STACK] = {"out-of-stack", "ran out of stack"},
    [ENDING_NULL_POINTER] = {"null-pointer", "crashed: it followed a NULL pointer"},
    [ENDING_NULL_FUNCTION] = {"empty-slot",
                              "crashed: it called an empty slot (a NULL function pointer)"},
    [ENDING_PROTECTED_MEMORY] = {"protected-memory",
                                 "crashed: it touched protected memory, as a write to a const "
                                 "vtable or to a string does,"},
    [ENDING_WILD_POINTER] = {"wild-pointer", "crashed: it followed a wild pointer"},
    [ENDING_DIVIDED_BY_ZERO] = {"division-by-zero", "crashed: it divided by zero"},
    [ENDING_ABORTED] = {"abort", "aborted, as a failed assert or a bad free does,"},
    [ENDING_ILLEGAL_INSTRUCTION] = {"illegal-instruction", "crashed on an illegal instruction"},
    [ENDING_BROWSERS_STACK] = {"browser-stack", "was stopped at the browser's limit on nested "
                                                "calls, which is far lower than a real machine's,"},
    [ENDING_WRONG_TYPE] = {"wrong-type",
                           "called a function through a pointer with other parameters or another "
                           "result, which C does not allow and a browser refuses,"},
};

Phrase phrase_of(const char *format, ...)
{
    Phrase phrase;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

const char *phrase_code(Ending ending)
{
    return endings[ending].code;
}

Phrase phrase_for_stop(const Stop *stop)
{
    const char *words = endings[stop->ending].words;

    if (stop->is_in_other_thread)
        return phrase_of("%s in another thread, which is not watched", words);
    if (stop->ending == ENDING_EXIT)
        return phrase_of("%s(%d)", words, stop->status);
    if (stop->ending == ENDING_OUT_OF_STACK && stop->depth >= PLAINLY_RECURSION)
        return phrase_of("%s in runaway recursion", words);
    if (stop->ending == ENDING_NULL_FUNCTION && stop->site->slot != NULL)
        return phrase_of("%s, `%s`,", words, stop->site->slot);
    return phrase_of("%s", words);
}

Phrase phrase_for_late_use(const Stop *stop)
{
    const Region *home = stop->gone->region;
    Phrase use = stop->sent != NULL ? phrase_of("sent %s to", stop->sent) : phrase_of("used");
    const char *fate = home->fate == FATE_FREED   ? "which was freed"
                       : home->fate == FATE_MOVED ? "which realloc has moved"
                                                  : "whose block has ended";

    return phrase_of("%s %s, %s%s. Then it crashed", use.text, names_spell(stop->gone->name).text,
                     fate, code_describe(home->students_end).text);
}

Phrase phrase_for_index(const BadIndex *bad, Place place)
{
    Phrase inner =
        bad->access->inner != NULL ? phrase_of("[%ld]", bad->inner) : phrase_of("%s", "");

    return phrase_of("%s[%ld]%s is out of bounds%s. The index of %s must be from 0 to %lu",
                     bad->access->name, bad->index, inner.text, code_describe(place).text,
                     bad->access->name, bad->count - 1);
}

/* Of a call such as strcpy that runs over the block's end, the sanitizer does not say where it
 * began. So if the fault is just there, nobody knows how far it would have gone. */
static Phrase bytes_needed(const SanitizerReport *report, Span block)
{
    size_t offset = (size_t)(report->address - block.start);

    if (offset == block.size)
        return phrase_of("%s", "more");
    return phrase_of("at least %zu", offset + report->size);
}

static Phrase past_block(const Misuse *misuse)
{
    const Region *block = misuse->block;

    if (block == NULL)
        return phrase_of("memory outside a block is used%s", code_describe(misuse->place).text);
    if (misuse->report.address < block->span.start)
        return phrase_of("memory outside the block that was allocated%s, is used%s",
                         code_describe(block->origin).text, code_describe(misuse->place).text);
    if (block->is_empty)
        return phrase_of("a block of 0 bytes is allocated%s, and is used%s. Check the size that is "
                         "given to malloc or realloc",
                         code_describe(block->origin).text, code_describe(misuse->place).text);
    bool is_one_struct = block->record != NULL && block->span.size <= block->record->size;
    return phrase_of(
        "%sthe block is too small: %zu %s allocated%s, but %s are needed%s. "
        "Check the size that is asked for, and any index or cast on the line "
        "that uses the block",
        is_one_struct ? "" : "either an index is too large, or ", block->span.size,
        block->span.size == 1 ? "byte is" : "bytes are", code_describe(block->origin).text,
        bytes_needed(&misuse->report, block->span).text, code_describe(misuse->place).text);
}

static Phrase freed_block(const Misuse *misuse, const char *what_happens)
{
    bool is_known = misuse->freed != NULL && misuse->freed->students_end.function != NULL;

    return phrase_of("%s%s%s%s", what_happens, code_describe(misuse->place).text,
                     is_known ? ". It was freed" : "",
                     is_known ? code_describe(misuse->freed->students_end).text : "");
}

static Phrase bad_free(const Misuse *misuse)
{
    const Region *block = misuse->block;

    if (block != NULL && block->name != NULL)
        return phrase_of("the variable `%s` is freed%s, but it did not come from malloc. It is "
                         "declared%s. Only a block from malloc may be freed",
                         block->name, code_describe(misuse->place).text,
                         block->origin.function != NULL ? code_describe(block->origin).text
                                                        : " outside any function");
    if (block == NULL || block->storage != STORAGE_HEAP ||
        misuse->report.address < block->span.start)
        return phrase_of("something that did not come from malloc is freed%s. It may be a local "
                         "or a static variable, and those must not be freed",
                         code_describe(misuse->place).text);
    return phrase_of("the pointer that is freed%s%s is %zu bytes into the block allocated%s",
                     code_describe(misuse->place).text, misuse->place.function != NULL ? "," : "",
                     (size_t)(misuse->report.address - block->span.start),
                     code_describe(block->origin).text);
}

/* The sanitizer fills only the start of a large block. */
static Phrase items_set(const Region *array, size_t item_size)
{
    enum { MOST_FILLED = 4096, MOST_LISTED = 8 };
    Phrase list = phrase_of("%s", "");
    int count = 0;

    for (size_t item = 0; (item + 1) * item_size <= array->span.size; item++) {
        if (misuse_looks_unset(array->span.start + item * item_size, item_size))
            continue;
        if (++count > MOST_LISTED || item * item_size >= MOST_FILLED)
            return phrase_of("%s", "");
        list = phrase_of("%s%s%zu", list.text, count > 1 ? ", " : "", item);
    }
    return count > 0 ? phrase_of("The items that have been set are: %s. ", list.text)
                     : phrase_of("%s", "No item has been set. ");
}

static Phrase home_of_unset(const Misuse *misuse)
{
    const Region *home = misuse->block;

    if (home == NULL)
        return phrase_of("%s", "");
    PlaceName origin = code_describe(home->origin);
    size_t item = (size_t)(misuse->report.address - home->span.start) / misuse->report.size;
    bool is_block = home->storage == STORAGE_HEAP;
    bool is_item = home->record == NULL && home->objects == NULL &&
                   (home->is_array || (is_block && strchr(misuse->report.variable, '[') != NULL));
    if (is_item)
        return phrase_of("It is item %zu of the array that is %s%s. %sCheck this index, and the "
                         "index at which each item is stored. ",
                         item, is_block ? "allocated" : "declared", origin.text,
                         items_set(home, misuse->report.size).text);
    if (is_block)
        return phrase_of("It is part of the block that is allocated%s. ", origin.text);
    return phrase_of("It is declared%s. ", origin.text);
}

static Phrase never_set(const Misuse *misuse)
{
    const char *name = misuse->report.variable;
    Phrase value = *name != '\0' ? phrase_of("`%s`", name) : phrase_of("%s", "a value");

    return phrase_of("%s was never set, but is used%s. %sA new variable, or a block from malloc, "
                     "holds garbage until you store a value in it",
                     value.text, code_describe(misuse->place).text, home_of_unset(misuse).text);
}

Phrase phrase_for_misuse(const Misuse *misuse)
{
    PlaceName place = code_describe(misuse->place);

    switch (misuse->report.kind) {
    case MISUSE_DEAD_LOCAL:
        return phrase_of(
            "the local variable `%s`%s, is used%s, but it no longer exists. A local variable ends "
            "at its closing brace, so use malloc for what must last longer",
            misuse->report.variable, code_describe(misuse->home).text, place.text);
    case MISUSE_PAST_BLOCK:
        return past_block(misuse);
    case MISUSE_PAST_VARIABLE:
        return phrase_of("memory outside the bounds of a variable is used%s. Check any index on "
                         "that line, and any & or cast that the pointer has come from",
                         place.text);
    case MISUSE_FREED_BLOCK:
        return freed_block(misuse, "a freed block is used");
    case MISUSE_DOUBLE_FREE:
        return freed_block(misuse, "a double free: a block is freed again");
    case MISUSE_BAD_FREE:
        return bad_free(misuse);
    case MISUSE_NEVER_SET:
        return never_set(misuse);
    case MISUSE_BAD_INDEX:
        return phrase_of("the item %s", phrase_for_index(misuse->index, misuse->place).text);
    default:
        return phrase_of("AddressSanitizer reports %s%s", misuse->report.description, place.text);
    }
}

/* Of the lines that hold blocks, the one with the most. Only so many lines are told apart. */
Phrase phrase_for_leak(int fewest_blocks)
{
    enum { MOST_LINES = 256 };
    struct {
        Place place;
        int blocks;
    } lines[MOST_LINES + 1] = {{{NULL, 0}, 0}}, *worst = lines;

    for (const Region *block = NULL; (block = misuse_held_after(block)) != NULL;) {
        Place origin = block->origin;
        int at = 0;
        while (lines[at].blocks > 0 &&
               (lines[at].place.function != origin.function || lines[at].place.line != origin.line))
            at++;
        if (at == MOST_LINES)
            continue;
        lines[at].place = origin;
        if (++lines[at].blocks > worst->blocks)
            worst = &lines[at];
    }
    if (worst->blocks < fewest_blocks)
        return phrase_of("%s", "");
    return phrase_of("a leak: the block%s allocated%s, %s never freed",
                     worst->blocks > 1 ? "s" : "", code_describe(worst->place).text,
                     worst->blocks > 1 ? "are" : "is");
}
