#include "queens/tracer/event.h"

#include <stdio.h>

int object_lane(int object)
{
    return object >= INNER ? object - INNER : object;
}

ObjectName object_name(int object)
{
    ObjectName name;

    if (object > SENTINEL)
        snprintf(name.text, sizeof name.text, object >= INNER ? "Q%d'" : "Q%d",
                 object_lane(object));
    else
        snprintf(name.text, sizeof name.text, "%s", object == MAIN ? "main" : "sentinel");
    return name;
}
