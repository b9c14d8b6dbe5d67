#include "watcher/objects/links.h"

#include "base/pool.h"
#include "watcher/memory/memory.h"
#include "watcher/objects/gone.h"

/* Past the first, a pointer is found by its address alone. So is one in a larger store. */
enum { MOST_LINKS = 2000000, LARGEST_LINKED_STORE = 1 << 16, LOWEST_ADDRESS = 4096 };

static long link_count;

static void attach(Link *link, Object *target)
{
    link->target = target;
    link->place = &target->links_in;
    link->next = target->links_in;
    if (link->next != NULL)
        link->next->place = &link->next;
    target->links_in = link;
}

static void detach(Link *link)
{
    *link->place = link->next;
    if (link->next != NULL)
        link->next->place = link->place;
}

static void add_link(Region *home, const char *cell, const char *pointer, Object *target)
{
    if (link_count == MOST_LINKS)
        return;
    Link *link = pool_take(sizeof *link);
    *link = (Link){{.start = cell, .size = 1}, home, .pointer = pointer};
    spans_add(&home->links, &link->span);
    attach(link, target);
    target->region->keepers++;
    link_count++;
}

static void drop_link(Link *link)
{
    Region *kept = link->target->region;

    detach(link);
    spans_remove(&link->home->links, &link->span);
    pool_give_back(link, sizeof *link);
    link_count--;
    gone_release(kept);
}

static Object *object_in(Region *region, const void *pointer)
{
    Object *object = region->fate == FATE_ALIVE ? objects_at(pointer) : objects_in(region, pointer);

    return object != NULL ? object : objects_plain(region);
}

/* C allows a pointer to just past the end of an array. */
static Object *object_now_at(const char *pointer)
{
    if ((uintptr_t)pointer < LOWEST_ADDRESS)
        return NULL;
    Region *region = regions_find(pointer, 1);
    if (region != NULL)
        return object_in(region, pointer);
    region = regions_ending_at(pointer);
    if (region != NULL)
        return region->record == NULL ? objects_plain(region) : NULL;
    region = gone_region(pointer, 1);
    return region != NULL ? object_in(region, pointer) : NULL;
}

Link *links_at(const Region *home, const void *cell)
{
    return home != NULL && cell != NULL ? (Link *)spans_find(home->links, cell, 1) : NULL;
}

Object *links_target(const Region *home, const void *cell, const void *pointer)
{
    const Link *link = links_at(home, cell);

    return link != NULL && link->pointer == pointer ? link->target : object_now_at(pointer);
}

/* As `at++` does, at the end of a loop. */
static void note_if_at_end(const Link *link, const char *pointer)
{
    Region *region = link->target->region;

    if (pointer == region->span.start + region->span.size && link->pointer != region->span.start)
        regions_note_end_pointer(region);
}

bool links_renew(Region *home, const char *cell)
{
    Link *link = links_at(home, cell);
    const char *pointer = NULL;

    memory_read(&pointer, cell, sizeof pointer);
    if (link != NULL)
        note_if_at_end(link, pointer);
    Object *target = object_now_at(pointer);
    if (link != NULL && link->target == target) {
        link->pointer = pointer;
        return false;
    }
    if (target != NULL)
        target->region->keepers++; /* or the old link may have been its last keeper */
    if (link != NULL)
        drop_link(link);
    if (target == NULL)
        return link != NULL;
    add_link(home, cell, pointer, target);
    gone_release(target->region);
    return true;
}

void links_renew_all(Region *home, const char *start, size_t size)
{
    const char *end = home->span.start + home->span.size, *cell = start;

    end = size < (size_t)(end - start) ? start + size : end;
    if (size != sizeof(void *))
        cell += -(uintptr_t)start % sizeof(void *);
    if (size > LARGEST_LINKED_STORE) {
        for (Span *old; (old = spans_find(home->links, start, size)) != NULL;)
            drop_link((Link *)old);
        return;
    }
    for (; cell + sizeof(void *) <= end; cell += sizeof(void *))
        links_renew(home, cell);
}

Object *links_holder(const Link *link)
{
    Object *holder = objects_in(link->home, link->span.start);

    holder = holder != NULL ? holder : link->home->plain;
    return holder != NULL && holder->shown != NULL ? holder : NULL;
}

void links_hand_over(Object *from, Object *to)
{
    for (Link *link; (link = from->links_in) != NULL;) {
        detach(link);
        attach(link, to);
    }
}

void links_find_again(Object *target, const Span *bytes, void (*on_change)(const Link *link))
{
    Region *region = target->region;

    for (Link *link = target->links_in, *next; link != NULL; link = next) {
        next = link->next;
        if (bytes != NULL && (size_t)(link->pointer - bytes->start) >= bytes->size)
            continue;
        bool is_inside = (size_t)(link->pointer - region->span.start) < region->span.size;
        Object *found = is_inside ? object_in(region, link->pointer) : objects_plain(region);
        if (found == target)
            continue;
        detach(link);
        attach(link, found);
        on_change(link);
    }
}

void links_move(const Region *from, Region *to)
{
    const char *start = from->span.start, *end = start + from->span.size;
    const Link *link;

    for (const char *at = start;
         (link = (Link *)spans_find(from->links, at, (size_t)(end - at))) != NULL;) {
        size_t offset = (size_t)(link->span.start - start);
        if (offset + sizeof(void *) <= to->span.size)
            add_link(to, to->span.start + offset, link->pointer, link->target);
        at = link->span.start + 1;
    }
}

void links_drop(Region *home, size_t offset)
{
    const char *start = home->span.start + offset;

    for (Span *link; (link = spans_find(home->links, start, home->span.size - offset)) != NULL;)
        drop_link((Link *)link);
}
