#include "instrument/describe.h"

#include "base/facts.h"
#include "base/tools/arena.h"
#include "instrument/edits.h"
#include "instrument/roles.h"
#include "watcher/hooks.h"

#include <string.h>

int describe_kind(const Type *type)
{
    static const int kinds[TYPE_RECORD + 1] = {
        [TYPE_BOOL] = WATCH__BOOL,     [TYPE_CHAR] = WATCH__CHAR,
        [TYPE_SIGNED] = WATCH__SIGNED, [TYPE_UNSIGNED] = WATCH__UNSIGNED,
        [TYPE_FLOAT] = WATCH__FLOAT,   [TYPE_DOUBLE] = WATCH__DOUBLE,
    };

    if (type->kind != TYPE_POINTER)
        return type_struct(type) != NULL ? WATCH__STRUCT : kinds[type->kind];
    if (type->target->kind == TYPE_FUNCTION)
        return WATCH__CODE;
    return type->target->kind == TYPE_CHAR ? WATCH__TEXT : WATCH__POINTER;
}

const char *describe_reference(const Record *record)
{
    return record != NULL ? arena_format("&watch__struct_%d", record->number) : "0";
}

const char *describe_global_reference(const Record *record)
{
    return describe_reference(record != NULL && record->depth == 0 ? record : NULL);
}

bool describe_is_scalar(const Type *type)
{
    return describe_kind(type) != WATCH__UNKNOWN && describe_kind(type) != WATCH__STRUCT;
}

static const Record *enumeration_of(const Type *type)
{
    const Record *record = type->enumeration;

    return record != NULL && record->description != NULL ? record : NULL;
}

/* Whether an enum is signed depends on its constants, so its table comes with its kind. */
static const char *kind_of(const Type *type)
{
    const Record *constants = enumeration_of(type);

    return constants != NULL ? arena_format("watch__kind_%d", constants->number)
                             : arena_format("%d", describe_kind(type));
}

static const char *target_of(const char *value, const Type *type)
{
    if (type->kind != TYPE_POINTER)
        return "{0}";
    if (!describe_is_scalar(type->target))
        return arena_format("{%d}", type->target->record != NULL ? WATCH__STRUCT : WATCH__UNKNOWN);
    return arena_format("{%s, sizeof *%s}", kind_of(type->target), value);
}

static const char *pointed_name(const Type *type)
{
    const Record *record = type->kind == TYPE_POINTER ? type->target->record : NULL;

    return record != NULL && record->name != NULL ? arena_format("\"%s\"", record->name) : "0";
}

static const char *describe_item(const char *value, const Type *type)
{
    const Type *innermost = type->kind == TYPE_POINTER ? type->target : type;

    return arena_format(".kind = %s, .record = %s, .size = sizeof %s, .constants = %s, "
                        ".targets = {%s, %s}, .points_to = %s",
                        kind_of(type), describe_reference(type_struct(type)), value,
                        describe_reference(enumeration_of(innermost)), target_of(value, type),
                        target_of(arena_format("*%s", value), type_target(type)),
                        pointed_name(type));
}

/* An array of three dimensions has the type of its items, but is of no known kind. */
const char *describe_type(const char *value, const Type *type)
{
    const char *lengths[] = {"0", "0"}, *item = value;

    for (int i = 0; type->kind == TYPE_ARRAY; i++, type = type->target) {
        if (i == 2)
            return arena_format(".size = sizeof %s", value);
        lengths[i] = arena_format("sizeof %s / sizeof %s[0]", item, item);
        item = arena_format("%s[0]", item);
    }
    return arena_format("%s, .count = %s, .width = %s", describe_item(item, type), lengths[0],
                        lengths[1]);
}

const char *describe_parameter(const Type *type)
{
    const Record *record =
        type->kind == TYPE_POINTER ? type_pointed_struct(type) : type_struct(type);
    const Record *constants = enumeration_of(type);
    bool points_to_struct = type->kind == TYPE_POINTER && type->target->record != NULL;

    if (type->kind == TYPE_POINTER && record != NULL && record->is_union)
        record = NULL;
    if (constants != NULL && constants->depth == 0)
        return arena_format(".kind = %s, .constants = %s", kind_of(type),
                            describe_reference(constants));
    return arena_format(".kind = %d, .record = %s, .targets = {{%d}}", describe_kind(type),
                        describe_global_reference(record),
                        points_to_struct ? WATCH__STRUCT : WATCH__UNKNOWN);
}

typedef struct Description {
    const Record *record;
    const char *type; /* "struct Queen" */
    const char *before, *fields;
} Description;

/* A record's bit-fields share one, since they share bytes. No field has 0. */
static unsigned mark_of(const Record *record, const Member *member)
{
    const char *text = arena_format("%s %s", record->name != NULL ? record->name : "",
                                    member->is_bit_field ? "" : member->name->text);

    return 1 + facts_digest(text, strlen(text)) % 0xFFFE;
}

static const char *describe_bit_field(Description *self, const Member *member)
{
    const char *name = member->name->text;
    const char *mask = arena_format("watch__mask_%d_%s", self->record->number, name);

    self->before =
        arena_format("%sstatic const %s %s = {.%s = -1}; ", self->before, self->type, mask, name);
    return arena_format(".kind = %s, .size = sizeof %s, .constants = %s, .mask = &%s",
                        kind_of(member->type), mask,
                        describe_reference(enumeration_of(member->type)), mask);
}

static const char *describe_field(const Description *self, const Member *member)
{
    const Type *type = member->type;
    const char *name = member->name->text;
    const char *value = arena_format("((%s *)0)->%s", self->type, name);
    const char *place = arena_format(".offset = __builtin_offsetof(%s, %s)", self->type, name);

    if (member->next != NULL || type->kind != TYPE_ARRAY || !may_be_open(type))
        return arena_format("%s, %s, .is_base = %d, .points_to_table = %d", place,
                            describe_type(value, type), is_base(self->record, member),
                            points_to_its_table(self->record, member));
    const Type *item = type->target->kind == TYPE_ARRAY ? type_basic(TYPE_UNKNOWN) : type->target;
    return arena_format("%s, %s, .is_open = 1, .count = %d", place,
                        describe_item(arena_format("%s[0]", value), item),
                        is_spelt(type->bracket + 1, "1"));
}

/* A union with no name has this field under the name "union", which no other field can have. */
static void describe_no_member(Description *self, const Record *part)
{
    const Member *first = part->members;
    const char *offset = "0";

    while (first != NULL && first->name == NULL)
        first = first->type->record->members;
    if (first != NULL && !first->is_bit_field)
        offset = arena_format("__builtin_offsetof(%s, %s)", self->type, first->name->text);
    self->fields = arena_format("%s{\"%s\", .offset = %s, .size = 1, .is_in_union = 1}, ",
                                self->fields, part == self->record ? "" : "union", offset);
}

static void describe_members(Description *self, const Record *part)
{
    if (part->is_union)
        describe_no_member(self, part);
    for (const Member *each = part->members; each != NULL; each = each->next) {
        if (each->name == NULL) {
            describe_members(self, each->type->record);
            continue;
        }
        const char *rest =
            each->is_bit_field ? describe_bit_field(self, each) : describe_field(self, each);
        self->fields = arena_format("%s{\"%s\", %s, .is_in_union = %d, .mark = %u}, ", self->fields,
                                    each->name->text, rest, is_in_union(self->record, each),
                                    mark_of(self->record, each));
    }
}

static const char *describe_struct(Description *self)
{
    const Record *record = self->record;

    self->type = arena_format("%s %s", record->is_union ? "union" : "struct", record->tag);
    describe_members(self, record);
    return arena_format("\"%s\", sizeof(%s), %d, %d, %d, .is_union = %d, .has_union = %d",
                        record->name != NULL ? record->name : "struct", self->type,
                        is_table(record), is_linked(record), record->is_packed, record->is_union,
                        has_union(record));
}

static const char *describe_enum(Description *self)
{
    const char *signs = "0";

    for (const Member *each = self->record->members; each != NULL; each = each->next) {
        const char *name = each->name->text;
        self->fields = arena_format("%s{\"%s\", .offset = %s}, ", self->fields, name, name);
        signs = arena_format("%s | (%s < 0)", signs, name);
    }
    self->before = arena_format("enum { watch__kind_%d = %s ? %d : %d }; ", self->record->number,
                                signs, WATCH__SIGNED, WATCH__UNSIGNED);
    return "\"enum\"";
}

void describe_structs(const Parser *parser)
{
    for (const Record *record = parser->records; record != NULL; record = record->next) {
        Description description = {record, "", "", ""};
        if (record->description == NULL)
            continue;
        const char *rest =
            record->is_enum ? describe_enum(&description) : describe_struct(&description);
        record->description->text =
            arena_format("%sstatic const struct watch__datum watch__fields_%d[] = {%s{0}}; "
                         "static const struct watch__struct watch__struct_%d = {%s, .fields = "
                         "watch__fields_%d};",
                         description.before, record->number, description.fields, record->number,
                         rest, record->number);
    }
}
