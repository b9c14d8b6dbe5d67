#include "watcher/events/texts.h"

#include "watcher/memory/memory.h"

#include <string.h>

/* How far its cells reach; or 0 if it is a string. */
static size_t length_of_cells(const Region *home, const char *start, size_t size)
{
    char bytes[LONGEST_TEXT];
    size_t length = 0;

    size = size < sizeof bytes ? size : sizeof bytes;
    if (home == NULL || (home->bytes == NULL && home->filling != FILLED_AT_FIRST) ||
        !memory_read(bytes, start, size))
        return 0;
    const char *end = memchr(bytes, '\0', size);
    size_t first_zero = end != NULL ? (size_t)(end - bytes) : size;
    for (size_t i = first_zero; i < size; i++) {
        Filling filling = bytes[i] != '\0' ? regions_filling(home, start + i) : FILLED_NOT;
        if (filling == FILLED_SINGLY ||
            (filling == FILLED_AT_FIRST && regions_filling(home, start + first_zero) == filling))
            length = i + 1;
    }
    return length;
}

bool texts_is_cells(const Region *home, const char *start, size_t size)
{
    return length_of_cells(home, start, size) > 0;
}

/* It is cut short before a character that has never been set. The first `cells` bytes do not end
 * it. */
static void add_characters(Facts *facts, const char *key, const Region *home, const char *start,
                           size_t room, size_t cells)
{
    char text[LONGEST_TEXT + sizeof "..."];
    size_t length = 0;
    bool is_known = !regions_is_unset(home, start, cells > 0 ? cells : 1), is_cut = false;

    for (; is_known && !is_cut && length < room; length += !is_cut) {
        is_known = memory_read(&text[length], start + length, 1);
        if (length >= cells && (cells > 0 || text[length] == '\0'))
            break;
        is_cut = length == LONGEST_TEXT ||
                 (length >= cells && regions_is_unset(home, start + length, 1) &&
                  regions_is_unset(home, start + length, room - length));
    }
    if (!is_known) {
        facts_add(facts, FACT_UNKNOWN, key, "");
        return;
    }
    if (is_cut) {
        while (length > 0 && (text[length] & 0xC0) == 0x80)
            length--; /* back to the start of a character */
        memcpy(text + length, "...", sizeof "...");
        length += strlen("...");
    }
    facts_add_bytes(facts, FACT_TEXT, key, text, length);
}

void texts_add_array(Facts *facts, const char *key, const Region *home, const char *start,
                     size_t size)
{
    add_characters(facts, key, home, start, size, length_of_cells(home, start, size));
}

static bool find_characters(const Leaf *leaf, void *end)
{
    if (leaf->field->kind == WATCH__CHAR)
        *(size_t *)end = leaf->is_text ? leaf->offset + leaf->size : SIZE_MAX;
    return true;
}

/* How many bytes from the pointer on may belong to its text; 0 if it points to none. */
static size_t room_for_text(const Object *target, const char *pointer)
{
    size_t offset = objects_offset(target, pointer), size = target->span.size, end = 0;

    if (target->region->storage == STORAGE_UNKNOWN && objects_is_plain(target))
        return SIZE_MAX;
    if (objects_is_plain(target))
        return offset < size ? size - offset : 0;
    layout_walk(target->record, &(Walk){size, offset, offset + 1, 1, find_characters, &end});
    if (end == 0 && offset >= target->record->size - 1 && layout_is_open(target->record))
        return SIZE_MAX;
    return end > offset ? (end < size ? end : size) - offset : 0;
}

bool texts_is_text(const Object *target, const char *pointer)
{
    return target == NULL || room_for_text(target, pointer) > 0;
}

void texts_add_pointed(Facts *facts, const char *key, const Object *target, const char *pointer)
{
    if (target == NULL) {
        add_characters(facts, key, NULL, pointer, SIZE_MAX, 0);
        return;
    }
    const Region *home = target->region;
    size_t room = room_for_text(target, pointer);
    bool is_whole = objects_is_plain(target) && pointer == target->span.start &&
                    home->objects == NULL && home->storage != STORAGE_UNKNOWN;
    add_characters(facts, key, home, pointer, room,
                   is_whole ? length_of_cells(home, pointer, room) : 0);
}
