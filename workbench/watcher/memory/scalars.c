#include "watcher/memory/scalars.h"

#include "watcher/memory/memory.h"

#include <limits.h>

typedef union Bytes {
    int whole;
    float single;
    double real;
    long double longest;
    const void *pointer;
    Code code;
} Bytes;

static bool is_signed(int kind)
{
    return kind == WATCH__SIGNED || (kind == WATCH__CHAR && CHAR_MIN < 0);
}

/* Gathers the bits of the mask, highest first. With no mask, that is all of them. */
static bool read_integer(const Datum *field, const char *start, long long *integer)
{
    const unsigned char *mask = field->mask;
    unsigned long long bits = 0;
    int width = 0;

    for (size_t i = 0; i < field->size; i++) {
        size_t at = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? i : field->size - 1 - i;
        unsigned wanted = mask != NULL ? mask[at] : UCHAR_MAX;
        unsigned char byte = 0;
        if (wanted != 0 && !memory_read(&byte, start + at, 1))
            return false;
        int count = __builtin_popcount(wanted);
        bits = bits << count | (count > 0 ? (byte & wanted) >> __builtin_ctz(wanted) : 0);
        width += count;
    }
    if (is_signed(field->kind) && width > 0 && width < 64 && bits >> (width - 1))
        bits |= ULLONG_MAX << width;
    *integer = (long long)bits;
    return true;
}

/* A store to a bit-field or a packed field has no address, so those always count as set. */
bool scalars_read(const Leaf *leaf, const char *start, const Region *home, Value *value)
{
    const Datum *field = leaf->field;
    Bytes bytes;

    value->is_lost = false;
    if (field->kind == WATCH__UNKNOWN || leaf->size == 0)
        return false;
    if (field->mask == NULL && !leaf->owner->is_packed && regions_is_unset(home, start, leaf->size))
        return false;
    if (field->kind == WATCH__SIGNED && field->size == sizeof(int) && field->mask == NULL) {
        bool is_read = memory_read(&bytes, start, sizeof(int));
        value->integer = is_read ? bytes.whole : 0;
        return is_read;
    }
    if (field->kind < WATCH__FLOAT)
        return read_integer(field, start, &value->integer);
    if (field->size > sizeof bytes || !memory_read(&bytes, start, field->size))
        return false;
    if (field->kind == WATCH__FLOAT)
        value->real = bytes.single;
    else if (field->kind == WATCH__DOUBLE)
        *value = code_real_value(field->size == sizeof(double) ? bytes.real : bytes.longest);
    else if (field->kind == WATCH__CODE)
        value->code = bytes.code;
    else
        value->pointer = bytes.pointer;
    return true;
}

const char *scalars_constant(const Datum *datum, long long number)
{
    if (datum->constants == NULL)
        return NULL;
    const Datum *each = datum->constants->fields;
    while (each->name != NULL && each->offset != (unsigned long)number)
        each++;
    return each->name;
}
