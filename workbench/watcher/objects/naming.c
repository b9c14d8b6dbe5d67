#include "watcher/objects/naming.h"

#include "base/pool.h"
#include "watcher/objects/following.h"

#include <stdio.h>
#include <string.h>

typedef struct Claim {
    const Region *variable;
    const char *name;
    struct Claim *next;
} Claim;

/* Two files, or two functions, may each have a static `table`. The second is "table (pig.c)". */
static const char *name_of_static(const Region *variable)
{
    static Claim *claims;
    const Function *function = variable->origin.function;
    int namesakes = 0;

    for (const Claim *each = claims; each != NULL; each = each->next) {
        if (each->variable == variable)
            return each->name;
        namesakes += strcmp(each->variable->name, variable->name) == 0;
    }
    Claim *claim = pool_take(sizeof *claim);
    const char *owner = function != NULL ? function->name : variable->file;
    *claim = (Claim){variable, variable->name, claims};
    claims = claim;
    if (namesakes > 0 && owner != NULL) {
        size_t size = strlen(variable->name) + strlen(owner) + sizeof " ()";
        char *name = pool_take(size);
        snprintf(name, size, "%s (%s)", variable->name, owner);
        claim->name = name;
    }
    return claim->name;
}

bool names_has_any(const Object *object)
{
    const Region *home = object->region;

    return !objects_is_plain(object) || home->storage == STORAGE_HEAP || home->name != NULL;
}

static Name first_name(const Object *object, bool may_be_table)
{
    const Region *home = object->region;
    bool is_static = home->storage == STORAGE_STATIC;

    if (objects_is_plain(object) && home->name == NULL)
        return names_next("block");
    if (objects_is_plain(object))
        return (Name){.stem = is_static ? name_of_static(home) : home->name};
    if (!may_be_table || !object->record->is_table || !is_static || home->record == NULL)
        return names_next(object->record->name);
    return (Name){name_of_static(home),
                  (size_t)(object->span.start - home->span.start) / home->record->size,
                  .is_index = home->is_array};
}

static void give_name(Object *object, bool may_be_table)
{
    if (object->name.stem != NULL)
        return;
    object->name = first_name(object, may_be_table);
    if (watching.listener != NULL)
        watching.listener->named(object);
}

void names_give(Object *object)
{
    give_name(object, true);
}

void names_renew(Object *object, Place place)
{
    Name old = object->name;

    if (old.stem == NULL)
        return;
    if (!object->has_appeared)
        names_give_back(old);
    object->name.stem = NULL;
    names_give(object);
    if (object->has_appeared && watching.observer->renamed != NULL)
        watching.observer->renamed(object, names_spell(old).text, place);
}

static NameText own_name(Object *object, bool may_be_table)
{
    give_name(object, may_be_table);
    if (!object->has_appeared && watching.observer->changed != NULL && !objects_is_gone(object))
        following_start(object);
    object->has_appeared = true;
    return names_spell(object->name);
}

static Name observers_name(const Object *object, const void *pointer)
{
    const Observer *observer = watching.observer;
    bool is_asked = observer->name_of != NULL && !objects_is_gone(object);

    return (Name){.stem = is_asked ? observer->name_of(pointer) : NULL};
}

NameText names_of(Object *object)
{
    Name other = observers_name(object, object->span.start);

    return other.stem != NULL ? names_spell(other) : own_name(object, true);
}

NameText names_of_receiver(Object *object, const void *pointer, const Part *part)
{
    Name other = observers_name(object, pointer);

    if (other.stem != NULL)
        return names_spell(other);
    NameText name = own_name(object, false);
    layout_join(name.text, sizeof name.text, part->path.text);
    return name;
}

static const char *pointed_struct(const Datum *as)
{
    return as == NULL ? NULL : as->record != NULL ? as->record->name : as->points_to;
}

Path names_path(const Object *object, const void *pointer, const Datum *as)
{
    size_t offset = objects_offset(object, pointer);
    const Struct *record = object->record;

    if (as != NULL && offset == 0 && objects_is_plain(object) && record->fields->is_open) {
        if (record->fields->width > 0)
            return (Path){"[0][0]"};
        return (Path){"[0]"};
    }
    if (pointed_struct(as) != NULL && as->record != record && !objects_is_plain(object)) {
        Part part = layout_part_at(record, offset, pointed_struct(as));
        if (part.offset == offset && *part.path.text != '\0')
            return part.path;
    }
    return layout_path_at(record, offset);
}

const Datum *names_type_in_field(const Object *target, const Datum *field)
{
    return objects_is_plain(target) ? NULL : field;
}

NameText names_of_part(Object *object, const void *pointer, const Datum *as)
{
    Name other = observers_name(object, pointer);

    if (other.stem != NULL)
        return names_spell(other);
    bool is_whole = pointer == object->span.start && (as == NULL || as->record == object->record);
    if (is_whole)
        return own_name(object, true);
    NameText name = names_of(object);
    layout_join(name.text, sizeof name.text, names_path(object, pointer, as).text);
    return name;
}
