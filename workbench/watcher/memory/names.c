#include "watcher/memory/names.h"

#include "base/pool.h"

#include <stdio.h>
#include <string.h>

typedef struct Counter {
    Name latest;
    struct Counter *next;
} Counter;

Name names_next(const char *stem)
{
    static Counter *counters;
    Counter **counter = &counters;

    while (*counter != NULL && strcmp((*counter)->latest.stem, stem) != 0)
        counter = &(*counter)->next;
    if (*counter == NULL) {
        *counter = pool_take(sizeof **counter);
        (*counter)->latest.stem = stem;
    }
    (*counter)->latest.number++;
    return (*counter)->latest;
}

/* The first Vec3 is Vec3_1, since Vec31 could be a Vec. */
NameText names_spell(Name name)
{
    NameText spelt;
    bool ends_in_digit = strchr("0123456789", name.stem[strlen(name.stem) - 1]) != NULL;
    const char *format = name.is_index      ? "%.128s[%llu]"
                         : name.number == 0 ? "%.128s"
                         : ends_in_digit    ? "%.128s_%llu"
                                            : "%.128s%llu";

    snprintf(spelt.text, sizeof spelt.text, format, name.stem, (unsigned long long)name.number);
    return spelt;
}
