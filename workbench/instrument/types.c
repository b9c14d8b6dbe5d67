#include "instrument/types.h"

#include "base/tools/arena.h"

const Type *type_basic(TypeKind kind)
{
    static Type basic[TYPE_DOUBLE + 1];

    basic[kind].kind = kind;
    return &basic[kind];
}

Type *type_derived(TypeKind kind, const Type *target)
{
    Type *type = arena_take(sizeof *type);

    *type = (Type){kind, .target = target};
    return type;
}

const Type *type_target(const Type *type)
{
    if (type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY)
        return type->target;
    return type->kind == TYPE_FUNCTION ? type : type_basic(TYPE_UNKNOWN);
}

const Type *type_item(const Type *type)
{
    return type->kind == TYPE_ARRAY ? type_item(type->target) : type;
}

const Type *type_callee(const Type *type)
{
    const Type *target = type_target(type);

    return target->kind == TYPE_FUNCTION ? target : NULL;
}

bool type_points_to_data(const Type *type)
{
    return (type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY) && type_callee(type) == NULL;
}

bool type_is_whole_number(const Type *type)
{
    return type->kind >= TYPE_BOOL && type->kind <= TYPE_UNSIGNED;
}

const Record *type_struct(const Type *type)
{
    return type->kind == TYPE_RECORD && type->record->description != NULL ? type->record : NULL;
}

const Record *type_pointed_struct(const Type *type)
{
    return type->kind == TYPE_POINTER ? type_struct(type->target) : NULL;
}

const Member *record_member(const Record *record, const Word *name)
{
    for (const Member *member = record->members; member != NULL; member = member->next) {
        if (member->name != NULL && member->name->word == name)
            return member;
        const Member *inner =
            member->name == NULL ? record_member(member->type->record, name) : NULL;
        if (inner != NULL)
            return inner;
    }
    return NULL;
}
