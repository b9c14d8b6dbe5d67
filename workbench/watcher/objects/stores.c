#include "watcher/objects/stores.h"

#include "base/pool.h"
#include "watcher/memory/memory.h"
#include "watcher/objects/following.h"
#include "watcher/objects/lifetimes.h"
#include "watcher/objects/links.h"
#include "watcher/objects/unions.h"

/* How many of the followed objects are looked at: after a store that may be anywhere, and at each
 * message. */
enum { LOOKED_AT_AFTER_ANY = 512, LOOKED_AT_EACH_MESSAGE = 2 };

static Store *stores;
static size_t store_count, store_capacity;

/* As in a large array of numbers that nothing shows. */
static bool is_of_no_interest(const Store *store)
{
    const Region *region = regions_find(store->start, 1);

    if (region == NULL)
        return true;
    bool is_shown = region->objects != NULL || region->record != NULL ||
                    (region->plain != NULL && region->plain->shown != NULL);
    return !is_shown && region->bytes == NULL && region->links == NULL &&
           store->kind == STORE_VALUE && store->size > 1 && store->size < sizeof(void *);
}

bool stores_expect(const Store *store)
{
    if (store->kind != STORE_ANY && is_of_no_interest(store))
        return false;
    Object *object = watching.observer->follows_all ? objects_at(store->start) : NULL;
    if (object != NULL && object->span.size <= LARGEST_CHECKED)
        following_start(object);
    if (store_count == store_capacity)
        stores = pool_grow(stores, &store_capacity, sizeof *stores);
    stores[store_count++] = *store;
    return true;
}

static void look_at_some(const Store *store, size_t count)
{
    for (count = count < following_count() ? count : following_count(); count > 0; count--)
        changes_compare(following_next(), store, false);
}

static void glance_at(Object *object, void *store)
{
    changes_compare(object, store, false);
}

static void settle_in(Object *object, void *context)
{
    const Store *store = context;

    if (store->kind == STORE_COPY)
        unions_note_copy(object, store->start, store->size, store->record);
    if (store->kind <= STORE_COPY && store->start <= object->span.start)
        object->is_settled = false;
    changes_compare(object, store, true);
}

/* What the library writes through a pointer to char is a string. */
static size_t size_of_string(const Region *region, const char *start)
{
    size_t room = region->span.size - (size_t)(start - region->span.start), size = 0;
    char character = '?';

    while (size < room && size < FURTHEST_COMPARED && character != '\0' &&
           memory_read(&character, start + size, 1))
        size++;
    return character == '\0' ? size : 0;
}

static void look_at_store(Store store, bool is_over)
{
    Region *region = store.kind != STORE_ANY ? regions_find(store.start, 1) : NULL;

    if (store.kind == STORE_ANY)
        look_at_some(&store, LOOKED_AT_AFTER_ANY);
    if (region == NULL)
        return;
    if (store.kind == STORE_LOAN && store.size == 1 && is_over)
        store.size = size_of_string(region, store.start);
    objects_visit(region, store.start, changes_reach(&store), is_over ? settle_in : glance_at,
                  &store);
    if (is_over && store.kind <= STORE_LOAN)
        regions_note_filled(region, store.start, store.size, changes_filling(&store));
    if (is_over && store.kind <= STORE_COPY && store.size >= sizeof(void *))
        links_renew_all(region, store.start, store.size);
    if (store.kind <= STORE_COPY)
        lifetimes_note_store(store.start, store.place);
}

/* Returns where that frame's stores begin. */
static size_t look_at_stores(int frame, bool is_over)
{
    size_t first = store_count;

    while (first > 0 && stores[first - 1].frame >= frame)
        first--;
    for (size_t i = first; i < store_count; i++)
        look_at_store(stores[i], is_over);
    if (first < store_count && watching.listener != NULL)
        watching.listener->settled();
    return first;
}

void stores_settle(int frame)
{
    store_count = look_at_stores(frame, true);
}

void stores_glance(int frame)
{
    look_at_stores(frame, false);
}

void stores_glance_in(const Region *block)
{
    enum { LATEST = 16 }; /* a deep recursion may have very many waiting */

    for (size_t i = store_count > LATEST ? store_count - LATEST : 0;
         block != NULL && i < store_count; i++) {
        if (regions_find(stores[i].start, 1) == block)
            look_at_store(stores[i], false);
    }
}

void stores_look_round(Object *object)
{
    static const Store anywhere = {.kind = STORE_ANY};

    if (object != NULL)
        changes_compare(object, &anywhere, false);
    look_at_some(&anywhere, LOOKED_AT_EACH_MESSAGE);
}

void stores_forget(void)
{
    store_count = 0;
}
