#include "watcher/objects/heap.h"

#include "watcher/memory/memory.h"
#include "watcher/objects/following.h"
#include "watcher/objects/lifetimes.h"
#include "watcher/objects/links.h"
#include "watcher/objects/placing.h"

static Region *begin_block(const void *start, size_t size, size_t first_unset, const HeapCall *call)
{
    Region *block = lifetimes_begin(&(Region){{.start = start, .size = size > 0 ? size : 1},
                                              STORAGE_HEAP,
                                              call->place,
                                              call->asked_at,
                                              .record = size > 0 ? call->record : NULL,
                                              .is_empty = size == 0,
                                              .filling = FILLED_IN_BULK});

    if (block != NULL && size > 0 && watching.wants_objects)
        regions_start_unset(block, first_unset);
    return block;
}

void heap_add(const void *start, size_t size, size_t first_unset, HeapCall call)
{
    Region *block = start != NULL ? begin_block(start, size, first_unset, &call) : NULL;

    if (block != NULL && watching.wants_objects)
        lifetimes_announce(block);
}

static void tell_of_free(Object *object, void *place)
{
    if (object->has_appeared || (watching.observer->follows_all && !objects_is_plain(object)))
        watching.observer->freed(object, *(Place *)place);
}

/* A library may have made the block, unheard. */
void heap_remove(const void *start, HeapCall call)
{
    Region *block = regions_find(start, 1);

    memory_forget();
    if (block == NULL || block->span.start != start || block->storage == STORAGE_STACK ||
        block->storage == STORAGE_STATIC)
        return;
    if (watching.observer->freed != NULL)
        objects_visit(block, start, block->span.size, tell_of_free, &call.place);
    block->end = call.place;
    block->students_end = call.students_place;
    lifetimes_end(block, FATE_FREED);
}

/* A struct that had the block to itself may now turn out to be a larger one. */
static void reconsider_first(Region *block)
{
    Object *first = objects_in(block, block->span.start);

    if (first != NULL && first->outer == NULL)
        first->is_certain &= block->record != NULL && layout_is_same(block->record, first->record);
}

static void remove_if_cut_off(Object *object, void *end)
{
    bool can_shrink = objects_is_plain(object) || layout_is_open(object->record);

    if (object->span.start >= (const char *)end || !can_shrink)
        placing_remove(object);
}

static void resize_in_place(Region *block, size_t size)
{
    const char *start = block->span.start;
    size_t old_size = block->span.size;

    if (size < old_size) {
        links_drop(block, size);
        objects_visit(block, start + size, old_size - size, remove_if_cut_off,
                      (char *)start + size);
    } else {
        lifetimes_clear(start + old_size, size - old_size);
    }
    regions_resize(block, size);
    block->has_end_pointer = block->is_empty = false;
    reconsider_first(block);
    Object *first = objects_in(block, start);
    if (first != NULL && (layout_is_open(first->record) || first->span.size == old_size))
        placing_reshape(first, first->record);
    if (block->plain != NULL)
        placing_reshape(block->plain, block->plain->record);
}

static void move_object(Object *object, void *to)
{
    Object *moved = placing_move(object, to);

    if (moved != NULL && object->shown != NULL)
        following_start(moved);
}

static void move_block(Region *old, const void *start, size_t size, const HeapCall *call)
{
    old->end = call->place;
    old->students_end = call->students_place;
    lifetimes_take_out(old, FATE_MOVED);
    Region *block = begin_block(start, size, old->span.size, call);
    if (block != NULL) {
        block->has_been_used = old->has_been_used;
        regions_copy_fillings(block, old);
        links_move(old, block);
        objects_visit(old, old->span.start, old->span.size, move_object, block);
        reconsider_first(block);
    }
    if (block != NULL && watching.listener != NULL)
        watching.listener->moved(block);
    lifetimes_bury(old);
}

void heap_resize(uintptr_t old_start, const void *start, size_t size, HeapCall call)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the old pointer may not be used as one */
    const void *old_block = (const void *)old_start;
    Region *old = regions_block(old_block);

    if (start == NULL && size > 0)
        return;
    if (old == NULL || size == 0) {
        heap_remove(old_block, call);
        heap_add(start, size, old_start != 0 ? size : 0, call);
        return;
    }
    memory_forget();
    if (call.record == NULL && old->record != NULL && size % old->record->size == 0)
        call.record = old->record;
    if (start != old_block) {
        move_block(old, start, size, &call);
        return;
    }
    old->record = call.record;
    if (size != old->span.size)
        resize_in_place(old, size);
}
