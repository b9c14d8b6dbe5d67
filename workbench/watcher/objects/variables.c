#include "watcher/objects/variables.h"

#include "base/pool.h"
#include "watcher/objects/lifetimes.h"
#include "watcher/objects/links.h"

typedef struct Local {
    const void *address;
    int frame, first, last;
} Local;

static Local *locals;
static Region **globals;
static size_t local_count, local_capacity, global_count, global_capacity;

/* A goto may lead to a declaration again. That makes a new variable, in the same place. */
static void list_local(Local local)
{
    for (size_t i = local_count; i > 0 && locals[i - 1].frame == local.frame; i--) {
        if (locals[i - 1].address == local.address) {
            locals[i - 1] = local;
            return;
        }
    }
    if (local_count == local_capacity)
        locals = pool_grow(locals, &local_capacity, sizeof *locals);
    locals[local_count++] = local;
}

static void end_local(const Local *local)
{
    Region *region = regions_find(local->address, 1);

    if (region != NULL && region->storage == STORAGE_STACK)
        lifetimes_end(region, FATE_ENDED);
}

bool variables_reach(int frame, int position)
{
    bool has_inner = false;

    for (size_t i = local_count; i > 0 && locals[i - 1].frame == frame; i--) {
        Local *local = &locals[i - 1];
        if (local->last == 0 || (local->first <= position && position <= local->last)) {
            has_inner |= local->last != 0;
            continue;
        }
        end_local(local);
        *local = locals[--local_count];
    }
    return has_inner;
}

void variables_leave(int frame)
{
    for (; local_count > 0 && locals[local_count - 1].frame >= frame; local_count--)
        end_local(&locals[local_count - 1]);
}

static void list_global(Region *global)
{
    if (global_count == global_capacity)
        globals = pool_grow(globals, &global_capacity, sizeof(Region *));
    globals[global_count++] = global;
    global->keepers++;
    global->file = code_latest_file();
}

void variables_announce_globals(void)
{
    static size_t announced;

    while (announced < global_count)
        lifetimes_announce(globals[announced++]);
}

/* A union is no object, but the structs in it are. */
static Region *begin_variable(const Declaration *declaration)
{
    const Datum *datum = declaration->datum;
    bool is_struct = datum->record != NULL && !datum->record->is_union;

    return lifetimes_begin(&(Region){
        {.start = declaration->address, .size = declaration->size},
        declaration->start == WATCH__IS_STATIC ? STORAGE_STATIC : STORAGE_STACK,
        declaration->place,
        declaration->place,
        datum->name,
        .record = is_struct ? datum->record : NULL,
        .items = layout_for_items(datum),
        .is_array = datum->count > 0,
        .is_const = datum->is_const,
        .filling = declaration->start == WATCH__IS_COPIED ? FILLED_IN_BULK : FILLED_AT_FIRST});
}

static bool may_hold_pointers(const Datum *datum)
{
    return datum->kind >= WATCH__TEXT && datum->kind != WATCH__CODE;
}

void variables_add(const Declaration *declaration)
{
    const Region *old = regions_find(declaration->address, 1);
    int start = declaration->start;
    bool is_known = start == WATCH__IS_STATIC && old != NULL && old->storage == STORAGE_STATIC;
    Region *region = is_known ? NULL : begin_variable(declaration);

    if (region == NULL)
        return;
    if (declaration->frame == WATCH__FILE_SCOPE) {
        list_global(region);
        return;
    }
    if (start != WATCH__IS_STATIC)
        list_local(
            (Local){region->span.start, declaration->frame, declaration->first, declaration->last});
    if (start == WATCH__IS_UNSET)
        regions_start_unset(region, 0);
    else if (start != WATCH__IS_STATIC && may_hold_pointers(declaration->datum))
        links_renew_all(region, region->span.start, region->span.size);
    lifetimes_announce(region);
}
