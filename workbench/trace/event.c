#include "trace/event.h"

#include <stdio.h>

int object_lane(int object)
{
    return object >= INNER ? object - INNER : object;
}

Name object_name(int object)
{
    Name name;

    if (object > SENTINEL)
        snprintf(name.text, sizeof name.text, object >= INNER ? "Q%d'" : "Q%d",
                 object_lane(object));
    else
        snprintf(name.text, sizeof name.text, "%s", object == MAIN ? "main" : "sentinel");
    return name;
}

const char *selector_name(size_t selector)
{
    static const char *const names[] = {"findSolution", "advance", "canAttack", "print", NULL};
    return names[selector];
}
