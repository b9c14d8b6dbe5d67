#include "base/lists.h"

#include <string.h>

bool list_has(const char *list, char separator, const char *name)
{
    size_t length = strlen(name);

    while (strncmp(list, name, length) != 0 ||
           (list[length] != separator && list[length] != '\0')) {
        list = strchr(list, separator);
        if (list++ == NULL)
            return false;
    }
    return true;
}
