#include "trace/event.h"

#include <stdio.h>

Name object_name(int object)
{
    Name name;

    if (object > SENTINEL)
        snprintf(name.text, sizeof name.text, "Q%d", object);
    else
        snprintf(name.text, sizeof name.text, "%s", object == MAIN ? "main" : "sentinel");
    return name;
}

const char *selector_name(size_t selector)
{
    static const char *const names[] = {"findSolution", "advance", "canAttack", "print", NULL};
    return names[selector];
}
