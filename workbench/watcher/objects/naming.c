#include "watcher/memory/layout.h"
#include "watcher/objects/objects.h"

#include <stdio.h>
#include <string.h>

static Name first_name(const Object *object, bool may_be_table)
{
    const Region *home = object->region;
    bool is_variable = home != NULL && home->storage == STORAGE_STATIC && home->record != NULL;

    if (!may_be_table || !object->record->is_table || !is_variable)
        return names_next(object->record->name);
    return (Name){home->name, (size_t)(object->span.start - home->span.start) / home->record->size,
                  .is_index = home->item_size > 0};
}

static NameText own_name(Object *object, bool may_be_table)
{
    if (object->name.stem == NULL) {
        object->name = first_name(object, may_be_table);
        objects_follow(object);
        objects_tell(MEMORY_NAMED, object->span.start, 1, (Place){NULL, 0});
    }
    return names_spell(object->name);
}

static Name observers_name(const void *pointer)
{
    const Observer *observer = watching.observer;

    return (Name){.stem = observer->name_of != NULL ? observer->name_of(pointer) : NULL};
}

NameText names_of(Object *object)
{
    return names_of_part(object, object->span.start);
}

NameText names_of_receiver(Object *object, const void *pointer)
{
    Name other = observers_name(pointer);

    return other.stem != NULL ? names_spell(other) : own_name(object, false);
}

NameText names_of_part(Object *object, const void *pointer)
{
    Name other = observers_name(pointer);

    if (other.stem != NULL)
        return names_spell(other);
    size_t offset = (size_t)((const char *)pointer - object->span.start);
    NameText name = offset > 0 ? names_of(object) : own_name(object, true);
    Path path = layout_path_at(object->record, offset);
    size_t used = strlen(name.text);
    if (*path.text != '\0')
        snprintf(name.text + used, sizeof name.text - used, ".%s", path.text);
    return name;
}
