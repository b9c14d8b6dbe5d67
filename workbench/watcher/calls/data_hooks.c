/* The hooks for fields, stores and variables. Each adds the place, and passes the news on to
 * objects/. */
#include "watcher/calls/calls.h"
#include "watcher/memory/memory.h"
#include "watcher/objects/stores.h"
#include "watcher/objects/unions.h"
#include "watcher/objects/uses.h"
#include "watcher/objects/variables.h"

#include <string.h>

enum { REMEMBERED_USES = 256 };

/* This pointer was found to lead to this struct, in an object that may still be there. */
typedef struct KnownUse {
    const volatile void *pointer;
    const Struct *record;
    const Object *object;
    uint64_t serial;
} KnownUse;

static KnownUse known_uses[REMEMBERED_USES];

void calls_expect(StoreKind kind, const void *start, size_t size, const Struct *record)
{
    if (!stores_expect(&(Store){kind, start, size, record, calls.depth, calls_place()}))
        return;
    calls.top->has_work = true;
    calls.statements += COST_OF_RECORDING;
}

static Object *use_field(const void *pointer, const Struct *record, const Datum *field,
                         bool is_write)
{
    return uses_note_field(
        &(Use){pointer, record, field, is_write, calls_place(), calls.top->receiver});
}

static void note_access(Access *access, const Struct *record, const char *pointer, KnownUse *known)
{
    bool is_write = access->purpose == WATCH__TO_WRITE;
    const Datum *field = access->field;
    Object *object =
        record->is_union ? objects_at(pointer) : use_field(pointer, record, field, is_write);

    if (object == NULL)
        return;
    if (objects_is_gone(object)) {
        calls.late_use = (LateUse){pointer, access->slot, calls.depth, calls.top->line};
        return;
    }
    unions_note_use(object, pointer + field->offset, field, is_write);
    if (is_write && (field->mask != NULL || record->is_packed))
        calls_expect(STORE_BITS, pointer, record->size, NULL);
    if (!object->record->has_union &&
        layout_holds(object->record, objects_offset(object, pointer), record))
        *known = (KnownUse){pointer, record, object, object->serial};
}

static inline bool is_nothing_new(const KnownUse *known, const Access *access, const Struct *record,
                                  const volatile void *pointer)
{
    if (known->pointer != pointer || known->record != record ||
        known->object->serial != known->serial || objects_is_gone(known->object))
        return false;
    return access->purpose == WATCH__TO_READ || (access->field->mask == NULL && !record->is_packed);
}

void *watch__field(int frame, Access *access, const Struct *record, const volatile void *pointer)
{
    if (frame == 0 || access->purpose == WATCH__TO_POINT)
        return (void *)pointer;
    if (pointer == NULL && access->pointer != NULL)
        calls.null_use = (NullUse){access, calls.depth, calls.top->line};
    if (pointer == NULL || !watching.wants_objects)
        return (void *)pointer;
    KnownUse *known = &known_uses[((uintptr_t)pointer ^ (uintptr_t)record) / 8 % REMEMBERED_USES];
    if (access->field == NULL)
        access->field = layout_field(record, access->name);
    if (access->slot != NULL)
        calls.holder = (const void *)pointer;
    if (!is_nothing_new(known, access, record, pointer) && calls_begin(frame)) {
        note_access(access, record, (const char *)pointer, known);
        calls_end();
    }
    return (void *)pointer;
}

/* In a[i][j], a bad i is told once j is known too. */
long watch__index(int frame, const Access *access, unsigned long count, long index)
{
    static BadIndex bad;
    bool is_inside = (unsigned long)index < count + (access->purpose == WATCH__TO_POINT);

    if ((is_inside && bad.access == NULL) || frame == 0)
        return index;
    void (*report)(const BadIndex *, Place) =
        misuse_is_strict ? misuse_of_index : watching.observer->out_of_bounds;
    if (report == NULL)
        return index;
    if (bad.access == NULL)
        bad = (BadIndex){access, index, .count = count};
    bad.inner = index;
    if ((bad.access->inner == NULL || bad.access->inner == access) && calls_begin(frame)) {
        report(&bad, calls_place());
        bad.access = NULL;
        calls_end();
    }
    return index;
}

/* A wild pointer crashes here, as it would in a moment. Other bad ones are left to the sanitizer.
 */
void *watch__read(int frame, const char *name, int is_bool, unsigned long size,
                  const volatile void *pointer)
{
    const void *address = (const void *)pointer;
    bool can_tell = is_bool || size >= sizeof(int); /* a char may hold that byte by chance */

    if (frame != 0 && misuse_is_strict && can_tell && misuse_looks_unset(address, size) &&
        !sanitizer_forbids(address, size) && calls_begin(frame)) {
        misuse_of_unset_value(name, address, size);
        calls_end();
    }
    return (void *)pointer;
}

void *watch__write(int frame, const Struct *record, unsigned long size,
                   const volatile void *pointer)
{
    const Observer *observer = frame != 0 ? watching.observer : NULL;
    bool is_wanted = observer != NULL && (observer->writing != NULL || watching.wants_objects);

    if (!is_wanted || !calls_begin(frame))
        return (void *)pointer;
    if (observer->writing != NULL)
        observer->writing((const void *)pointer, size);
    if (watching.wants_objects && record != NULL && !record->is_union && record->size > 0)
        use_field((const void *)pointer, record, NULL, true);
    if (watching.wants_objects)
        calls_expect(record != NULL ? STORE_COPY : STORE_VALUE, (const void *)pointer, size,
                     record);
    calls_end();
    return (void *)pointer;
}

void *watch__lend(int frame, unsigned long size, const volatile void *pointer)
{
    if (watching.wants_objects && calls_begin(frame)) {
        bool is_known = regions_find((const void *)pointer, 1) != NULL;
        calls_expect(is_known ? STORE_LOAN : STORE_ANY, (const void *)pointer, size, NULL);
        calls_end();
    }
    return (void *)pointer;
}

/* The end of one array may be the start of the next. */
void *watch__sum(int frame, int is_sum, const volatile void *pointer)
{
    if (!watching.wants_objects || frame == 0)
        return (void *)pointer;
    if (!is_sum) {
        calls.addend = (const void *)pointer;
    } else if (calls_begin(frame)) {
        Region *region = regions_find(calls.addend, 1);
        if (region != NULL && region->span.start + region->span.size == pointer)
            regions_note_end_pointer(region);
        calls_end();
    }
    return (void *)pointer;
}

void *watch__variable(int frame, const Datum *datum, int start, int first, int last,
                      unsigned long size, const volatile void *address)
{
    Declaration variable = {datum, (const char *)address, size, frame, start, first, .last = last};

    if (start == WATCH__IS_UNSET && frame != 0 && misuse_is_strict && size <= LARGEST_CHECKED) {
        memset((void *)address, NEVER_SET_BYTE, size);
        calls.statements += size / 64;
    }
    if (size > 0 && frame == WATCH__FILE_SCOPE) {
        variables_add(&variable);
    } else if (size > 0 && frame != 0 && watching.wants_objects && calls_begin(frame)) {
        bool is_unset = start == WATCH__IS_UNSET;
        variable.place = calls_place();
        calls.statements +=
            COST_OF_RECORDING + (is_unset && size <= LARGEST_CHECKED ? size / 4 : 0);
        variables_add(&variable);
        calls.top->has_work |= last != 0;
        calls_end();
    }
    return (void *)address;
}
