#include "queens/tracer/event.h"

const char *message_slot(const Message *message)
{
    return message->part > 0 ? message->slot : selector_name(message->selector);
}

int object_lane(int object)
{
    return object >= INNER ? object - INNER : object;
}

/* Every event of a trace needs two of these, and printf would take much of its time. */
ObjectName object_name(int object)
{
    ObjectName name = {"Q"};
    int column = object_lane(object), length = 1;

    if (object == MAIN)
        return (ObjectName){"main"};
    if (object <= SENTINEL)
        return (ObjectName){"sentinel"};
    if (column >= 10)
        name.text[length++] = (char)('0' + column / 10);
    name.text[length++] = (char)('0' + column % 10);
    name.text[length] = object >= INNER ? '\'' : '\0';
    return name;
}
