#include "queens/chain/fault.h"

#include "platform/platform.h"

#include <stdarg.h>

#define NEVER_SET ((int)(NEVER_SET_BYTE * 0x01010101U))

Fault fault_of(FaultKind kind, const char *format, ...)
{
    Fault fault = {.kind = kind, .status = kind != FAULT_NONE ? 2 : 0};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(fault.text, sizeof fault.text, format, arguments);
    va_end(arguments);
    return fault;
}

static const char *empty_slot(const QueenVTable *vtable)
{
    if (vtable->findSolution == NULL)
        return "findSolution";
    if (vtable->advance == NULL)
        return "advance";
    if (vtable->canAttack == NULL)
        return "canAttack";
    if (vtable->print == NULL)
        return "print";
    return NULL;
}

static Fault fault_in_vtable(const QueenVTable *vtable, const char *name, bool can_inherit)
{
    const char *slot = empty_slot(vtable);

    if (vtable->name == NULL)
        return fault_of(FAULT_EMPTY_SLOT,
                        "the name slot of %s's vtable is empty; add .name = \"YourClass\"", name);
    if (slot == NULL)
        return (Fault){.kind = FAULT_NONE};
    if (!can_inherit)
        return fault_of(FAULT_EMPTY_SLOT, "%s cannot answer %s: that slot of %s's vtable is empty",
                        name, slot, vtable->name);
    return fault_of(FAULT_EMPTY_SLOT,
                    "%s cannot answer %s: that slot of %s's vtable is empty; put your method "
                    "there, or inherit one with .%s = Queen_%s",
                    name, slot, vtable->name, slot, slot);
}

Fault fault_in_object(const Queen *object, int column)
{
    char name[32] = "the sentinel";

    if (column > 0)
        snprintf(name, sizeof name, "Q%d", column);
    if (object == NULL)
        return fault_of(FAULT_NO_OBJECT,
                        "make_queen returned NULL for column %d; it must return the new object",
                        column);
    if (column > 0 && object->row == NEVER_SET && object->size == NEVER_SET)
        return fault_of(FAULT_NOT_INITIALIZED,
                        "%s's row and size were never set: Queen_init is not called on her. Call "
                        "it first, then set her vtable",
                        name);
    if (object->vtable == NULL || (int)(size_t)object->vtable == NEVER_SET)
        return fault_of(FAULT_NOT_INITIALIZED, "%s has no vtable; point her vtable field at one",
                        name);
    return fault_in_vtable(object->vtable, name, column > 0);
}
