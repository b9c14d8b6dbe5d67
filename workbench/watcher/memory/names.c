#include "watcher/memory/names.h"

#include "base/pool.h"

#include <string.h>

typedef struct Counter {
    Name latest;
    struct Counter *next;
} Counter;

static Name *latest_with(const char *stem)
{
    static Counter *counters;
    Counter **counter = &counters;

    while (*counter != NULL && strcmp((*counter)->latest.stem, stem) != 0)
        counter = &(*counter)->next;
    if (*counter == NULL) {
        *counter = pool_take(sizeof **counter);
        (*counter)->latest.stem = stem;
    }
    return &(*counter)->latest;
}

Name names_next(const char *stem)
{
    Name *latest = latest_with(stem);

    latest->number++;
    return *latest;
}

void names_give_back(Name name)
{
    Name *latest = latest_with(name.stem);

    if (name.number > 0 && name.number == latest->number)
        latest->number--;
}

/* The first Vec3 is Vec3_1, since Vec31 could be a Vec. A trace spells millions, so this does
 * without snprintf. */
NameText names_spell(Name name)
{
    enum { LONGEST_STEM = 128 };
    NameText spelt;
    char digits[24], *first = digits + sizeof digits;
    size_t length = strlen(name.stem);

    length = length < LONGEST_STEM ? length : LONGEST_STEM;
    char *end = (char *)memcpy(spelt.text, name.stem, length) + length;
    *--first = '\0';
    if (name.is_index)
        *--first = ']';
    for (uint64_t rest = name.number; rest > 0 || *first == ']'; rest /= 10)
        *--first = (char)('0' + rest % 10);
    if (name.is_index)
        *--first = '[';
    else if (name.number > 0 && end[-1] >= '0' && end[-1] <= '9')
        *--first = '_';
    while ((*end++ = *first++) != '\0')
        continue;
    return spelt;
}
