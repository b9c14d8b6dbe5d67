#include "queens/tracer/explain.h"

#include "base/tools/terminal.h"
#include "watcher/events/phrases.h"

#include <inttypes.h>

/* The message itself is never sent, so the number is that of the last one in the trace. */
Fault explain_runaway(FaultKind kind, const char *what, const Message *message)
{
    Fault fault = fault_of(
        kind, "stopped %s after message #%" PRIu64 ", %s deep: %s keeps sending %s to %s%s", what,
        message->id - 1, terminal_numeral((uint64_t)message->depth - 1).text,
        object_name(message->from).text, selector_name(message->selector),
        message->from == message->to ? "herself" : object_name(message->to).text,
        code_describe(message->sender).text);

    snprintf(fault.brief, sizeof fault.brief, "stopped %s: %s is sent again and again%s", what,
             selector_name(message->selector), code_describe(message->sender).text);
    return fault;
}

static FaultKind kind_of(Ending ending)
{
    switch (ending) {
    case ENDING_EXIT:
        return FAULT_EXIT;
    case ENDING_STALLED:
        return FAULT_ENDLESS_LOOP;
    case ENDING_CALLS_ITSELF:
    case ENDING_OUT_OF_STACK:
    case ENDING_BROWSERS_STACK:
        return FAULT_RECURSION;
    case ENDING_NULL_FUNCTION:
        return FAULT_EMPTY_SLOT;
    default:
        return FAULT_CRASH;
    }
}

Fault explain_stop(const Stop *stop, const Message *open, bool has_moved)
{
    const char *subject = code_has_students() ? "your class" : "the lesson";
    const char *loop = has_moved ? " that sends no message" : " in which nobody moves";
    PlaceName place = code_describe(stop->place);
    Phrase what = phrase_of("%s %s%s%s", subject, phrase_for_stop(stop).text,
                            stop->ending == ENDING_STALLED ? loop : "", place.text);
    Fault fault;

    if (open->id > 0)
        fault = fault_of(
            kind_of(stop->ending), "while %s was answering %s, message #%" PRIu64 ", %s",
            object_name(open->to).text, selector_name(open->selector), open->id, what.text);
    else
        fault = fault_of(kind_of(stop->ending), "%s%s", what.text,
                         place.text[0] != '\0' ? "" : " between two messages");
    snprintf(fault.brief, sizeof fault.brief, "%.399s", what.text);
    fault.status = stop->ending == ENDING_EXIT ? stop->status : fault.status;
    return fault;
}
