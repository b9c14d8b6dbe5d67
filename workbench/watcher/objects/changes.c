#include "watcher/objects/changes.h"

#include "watcher/memory/memory.h"
#include "watcher/objects/following.h"
#include "watcher/objects/unions.h"

typedef struct Comparison {
    const Store *store;
    bool is_over; /* or else the store may be still to come */
    Object *object;
    bool has_news;
} Comparison;

static void tell_change(const Change *change)
{
    if (watching.observer->changed != NULL)
        watching.observer->changed(change);
    if (watching.listener != NULL)
        watching.listener->changed(change);
}

static void end_of_object(void)
{
    if (watching.listener != NULL)
        watching.listener->compared();
}

typedef struct Telling {
    Change change;
    bool (*is_meant)(const Leaf *leaf);
} Telling;

static bool tell_if_meant(const Leaf *leaf, void *context)
{
    Telling *telling = context;
    Object *object = telling->change.object;

    if (!telling->is_meant(leaf))
        return true;
    bool is_in_use = unions_is_in_use(object, leaf);
    if (is_in_use && telling->change.cause == CAUSE_MEANING && layout_is_pointer(leaf))
        following_link(object, leaf);
    telling->change.field = leaf;
    if (is_in_use || telling->change.cause == CAUSE_MEANING)
        tell_change(&telling->change);
    return true;
}

static void tell_fields(Telling telling, size_t from, size_t to)
{
    const Object *object = telling.change.object;

    layout_walk(object->record,
                &(Walk){object->span.size, from, to, MOST_ITEMS, tell_if_meant, &telling});
    end_of_object();
}

static bool is_text_pointer(const Leaf *leaf)
{
    return leaf->field->kind == WATCH__TEXT;
}

static bool is_union_field(const Leaf *leaf)
{
    return leaf->is_in_union;
}

static bool is_any_field(const Leaf *leaf)
{
    return leaf->size > 0;
}

static void tell_holder(const Link *link, Cause cause, Place place, bool (*is_meant)(const Leaf *))
{
    Object *holder = links_holder(link);

    if (holder == NULL)
        return;
    size_t offset = objects_offset(holder, link->span.start);
    tell_fields((Telling){{holder, .cause = cause, .place = place}, is_meant}, offset, offset + 1);
}

void changes_tell_of_new_target(const Link *link)
{
    tell_holder(link, CAUSE_MEANING, (Place){NULL, 0}, layout_is_pointer);
}

/* An arrow to a box that is gone stays as it is, unless the box has gone elsewhere. */
void changes_tell_of_end(const Object *target)
{
    for (const Link *link = target->links_in; link != NULL; link = link->next)
        tell_holder(link, CAUSE_MEANING, (Place){NULL, 0},
                    target->region->fate == FATE_MOVED ? layout_is_pointer : is_text_pointer);
}

/* A text is shown only so far. */
static bool reaches(const Link *link, const Span *bytes)
{
    enum { FURTHEST_SHOWN = 256 };

    if (link->pointer >= bytes->start)
        return link->pointer < bytes->start + bytes->size;
    for (const char *at = link->pointer; at < bytes->start; at++) {
        char character = '\0';
        if (at - link->pointer > FURTHEST_SHOWN || !memory_read(&character, at, 1))
            return false;
        if (character == '\0')
            return link->pointer == link->target->region->span.start;
    }
    return true;
}

static void tell_of_text(const Object *target, const Span *changed, Place place)
{
    for (const Link *link = target->links_in; link != NULL; link = link->next) {
        if (reaches(link, changed))
            tell_holder(link, CAUSE_TEXT, place, is_text_pointer);
    }
}

void changes_tell_meaning(Object *object, const Span *bytes)
{
    bool is_whole = objects_is_plain(object);
    size_t from = is_whole ? 0 : objects_offset(object, bytes->start);

    if (object->shown != NULL && watching.listener != NULL)
        tell_fields((Telling){{object, .cause = CAUSE_MEANING}, is_any_field}, from,
                    is_whole ? SIZE_MAX : from + bytes->size);
}

/* `mask` may be NULL. */
UNSANITIZED static bool differs(const Object *object, size_t offset, size_t size, const char *mask)
{
    if (mask == NULL)
        return memory_differs(object->shown + offset, object->span.start + offset, size);
    for (size_t i = 0; i < size; i++) {
        if ((object->shown[offset + i] ^ object->span.start[offset + i]) & mask[i])
            return true;
    }
    return false;
}

/* The library fills only what it was pointed to for sure. */
static bool is_surely_stored(const Comparison *self, const char *start, size_t size)
{
    const Store *store = self->store;

    if (!self->is_over || store->kind > STORE_LOAN)
        return false;
    return store->kind != STORE_LOAN ||
           (start < store->start + store->size && store->start < start + size);
}

static Span overlap_of(const char *one, size_t size, const char *other, size_t other_size)
{
    const char *start = one > other ? one : other;
    const char *end = one + size < other + other_size ? one + size : other + other_size;

    return (Span){.start = start, .size = start < end ? (size_t)(end - start) : 0};
}

static bool compare_leaf(const Leaf *leaf, void *context)
{
    Comparison *self = context;
    const Store *store = self->store;
    Object *object = self->object;
    const char *start = object->span.start + leaf->offset;

    if (leaf->size == 0 || leaf->offset + leaf->size > object->span.size ||
        leaf->field->kind == WATCH__UNKNOWN || objects_holds_structs(object, leaf) ||
        (leaf->is_in_union && !unions_is_in_use(object, leaf)))
        return true;
    bool is_stored = is_surely_stored(self, start, leaf->size);
    bool is_new = differs(object, leaf->offset, leaf->size, leaf->field->mask);
    bool has_new_target = layout_is_pointer(leaf) &&
                          (is_new || (is_stored && store->kind != STORE_LOAN)) &&
                          links_renew(object->region, start);
    if (is_stored) {
        Span stored = overlap_of(store->start, store->size, start, leaf->size);
        is_new |= regions_is_unset(object->region, stored.start, stored.size);
        is_new |= leaf->is_in_union && object->has_new_member;
        regions_note_filled(object->region, stored.start, stored.size, changes_filling(store));
    }
    if (!is_new && !has_new_target)
        return true;

    bool is_character = changes_filling(store) == FILLED_SINGLY;
    self->has_news = true;
    if (layout_is_pointer(leaf))
        following_link(object, leaf);
    tell_change(&(Change){object, leaf,
                          store->kind < STORE_LOAN && is_new ? CAUSE_STORE : CAUSE_UNSEEN,
                          store->place, is_character ? store->start : NULL});
    return true;
}

static bool copy_leaf(const Leaf *leaf, void *context)
{
    Object *object = context;

    if (leaf->offset + leaf->size <= object->span.size)
        memory_read(object->shown + leaf->offset, object->span.start + leaf->offset, leaf->size);
    return true;
}

/* The bytes of this object that a store may have reached. */
static Span reach_of(const Store *store, const Object *object)
{
    if (store->kind == STORE_ANY)
        return object->span;
    return overlap_of(store->start, changes_reach(store), object->span.start, object->span.size);
}

/* Narrows it down to the first and the last byte that differ. */
UNSANITIZED static Span changed_part(const Object *object, Span bytes)
{
    const char *shown = object->shown + objects_offset(object, bytes.start);

    for (; bytes.size > 0 && *bytes.start == *shown; bytes.size--, shown++)
        bytes.start++;
    while (bytes.size > 0 && bytes.start[bytes.size - 1] == shown[bytes.size - 1])
        bytes.size--;
    return bytes;
}

void changes_compare(Object *object, const Store *store, bool is_over)
{
    Comparison comparison = {store, is_over, object, false};

    if (object->shown == NULL)
        return;
    Span bytes = reach_of(store, object);
    size_t from = objects_offset(object, bytes.start);
    bool is_too_large = store->kind == STORE_ANY && bytes.size > FURTHEST_COMPARED;
    bool is_stored = is_surely_stored(&comparison, bytes.start, bytes.size);
    Walk walk = {object->span.size, from,
                 from + bytes.size, is_too_large ? MOST_ITEMS : SIZE_MAX,
                 compare_leaf,      &comparison};
    if (!memory_is_readable(bytes.start, is_too_large ? 1 : bytes.size))
        return;
    if (!is_too_large && !is_stored && !differs(object, from, bytes.size, NULL))
        return;

    if (object->has_new_member && watching.listener != NULL)
        tell_fields((Telling){{object, .cause = CAUSE_MEANING}, is_union_field}, 0, SIZE_MAX);
    layout_walk(object->record, &walk);
    end_of_object();
    object->has_new_member &= !is_stored;
    if (is_too_large) {
        objects_walk(object, MOST_ITEMS, copy_leaf, object);
        return;
    }
    Span changed = object->links_in != NULL ? changed_part(object, bytes) : bytes;
    memory_read(object->shown + from, bytes.start, bytes.size);
    if (changed.size == 0 && comparison.has_news)
        changed = (Span){.start = bytes.start, .size = 1};
    if (changed.size > 0 && object->links_in != NULL)
        tell_of_text(object, &changed, store->place);
}
