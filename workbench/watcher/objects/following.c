#include "watcher/objects/following.h"

#include "base/pool.h"
#include "watcher/memory/memory.h"
#include "watcher/objects/gone.h"
#include "watcher/objects/links.h"
#include "watcher/objects/unions.h"

static Object *first_followed, *next_in_turn;
static size_t followed_count;

/* A text in memory that the library owns becomes a region, so that a change in it can be found. */
static void adopt_text(const char *text)
{
    enum { LONGEST_ADOPTED = 256 };
    char character = '?';
    size_t size = 0;

    if (code_is_literal(text))
        return;
    while (size < LONGEST_ADOPTED && character != '\0' && memory_read(&character, text + size, 1))
        size++;
    if (size > 0 && regions_find(text, size) == NULL && gone_region(text, size) == NULL)
        regions_add(
            &(Region){{.start = text, .size = size}, STORAGE_UNKNOWN, .filling = FILLED_IN_BULK});
}

void following_link(Object *object, const Leaf *leaf)
{
    const char *cell = object->span.start + leaf->offset;
    const Link *link = links_at(object->region, cell);
    bool is_text = leaf->field->kind == WATCH__TEXT;
    Value value;

    if (!objects_read(object, leaf, &value) || value.pointer == NULL)
        return;
    if (link == NULL || link->pointer != value.pointer) {
        if (is_text)
            adopt_text(value.pointer);
        links_renew(object->region, cell);
        link = links_at(object->region, cell);
    }
    if (link == NULL || objects_is_gone(link->target))
        return;
    objects_note_target(link->target, leaf->field);
    if (is_text)
        following_start(link->target);
}

static bool follow_if_pointer(const Leaf *leaf, void *object)
{
    if (layout_is_pointer(leaf) && unions_is_in_use(object, leaf))
        following_link(object, leaf);
    return true;
}

void following_link_pointers(Object *object)
{
    objects_walk(object, MOST_ITEMS, follow_if_pointer, object);
}

void following_start(Object *object)
{
    if (object->shown != NULL)
        return;
    object->shown = pool_take(object->span.size);
    memory_read(object->shown, object->span.start, object->span.size);
    object->previous_followed = NULL;
    object->next_followed = first_followed;
    if (first_followed != NULL)
        first_followed->previous_followed = object;
    first_followed = object;
    followed_count++;
    following_link_pointers(object);
}

void following_stop(Object *object)
{
    Object *before = object->previous_followed, *after = object->next_followed;

    if (object->shown == NULL)
        return;
    pool_give_back(object->shown, object->span.size);
    object->shown = NULL;
    *(before != NULL ? &before->next_followed : &first_followed) = after;
    if (after != NULL)
        after->previous_followed = before;
    if (next_in_turn == object)
        next_in_turn = after;
    followed_count--;
}

void following_resize(Object *object, size_t old_size)
{
    size_t size = object->span.size;

    if (object->shown == NULL)
        return;
    object->shown = pool_resize(object->shown, old_size, size);
    if (size > old_size)
        memory_read(object->shown + old_size, object->span.start + old_size, size - old_size);
}

size_t following_count(void)
{
    return followed_count;
}

Object *following_next(void)
{
    Object *object = next_in_turn != NULL ? next_in_turn : first_followed;

    next_in_turn = object->next_followed;
    return object;
}
