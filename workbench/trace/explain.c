#include "trace/explain.h"

#include "cli/terminal.h"

#include <inttypes.h>

Fault explain_runaway(FaultKind kind, const char *what, const Message *message)
{
    return fault_of(kind,
                    "stopped %s at message #%" PRIu64 ", %s deep: %s keeps sending %s to %s%s",
                    what, message->id, terminal_numeral((uint64_t)message->depth).text,
                    object_name(message->from).text, selector_name(message->selector),
                    message->from == message->to ? "herself" : object_name(message->to).text,
                    code_describe(code_caller(message->return_address)).text);
}

static const struct {
    FaultKind kind;
    const char *words;
} endings[] = {
    [ENDING_STALLED] = {FAULT_ENDLESS_LOOP, "was stopped in an endless loop in which nobody moves"},
    [ENDING_CALLS_ITSELF] =
        {FAULT_RECURSION,
         "was stopped in runaway recursion, as a function calls itself without end,"},
    [ENDING_OUT_OF_STACK] = {FAULT_RECURSION, "ran out of stack in runaway recursion"},
    [ENDING_NULL_POINTER] = {FAULT_CRASH, "crashed: it followed a NULL pointer"},
    [ENDING_NULL_FUNCTION] = {FAULT_EMPTY_SLOT,
                              "crashed: it called an empty slot (a NULL function pointer)"},
    [ENDING_PROTECTED_MEMORY] = {FAULT_CRASH, "crashed: it touched protected memory, as a write to "
                                              "a const vtable or to a string does,"},
    [ENDING_WILD_POINTER] = {FAULT_CRASH, "crashed: it followed a wild pointer"},
    [ENDING_DIVIDED_BY_ZERO] = {FAULT_CRASH, "crashed: it divided by zero"},
    [ENDING_ABORTED] = {FAULT_CRASH, "aborted, as a failed assert or a bad free does,"},
    [ENDING_ILLEGAL_INSTRUCTION] = {FAULT_CRASH, "crashed on an illegal instruction"},
};

static Place place_of(Crash crash)
{
    Place place = code_place(crash.instruction);

    if (crash.ending == ENDING_NULL_FUNCTION)
        return calls_latest();
    if (place.function == NULL || crash.ending == ENDING_OUT_OF_STACK)
        return (Place){calls_running(), 0};
    return place;
}

Fault explain_crash(Crash crash, const Message *open)
{
    const char *subject = code_has_students_class() ? "your class" : "the lesson";
    const char *words = endings[crash.ending].words;
    PlaceName place = code_describe(place_of(crash));

    if (open->id == 0)
        return fault_of(endings[crash.ending].kind, "%s %s%s", subject, words,
                        place.text[0] != '\0' ? place.text : " between two messages");
    return fault_of(endings[crash.ending].kind,
                    "while %s was answering %s, message #%" PRIu64 ", %s %s%s",
                    object_name(open->to).text, selector_name(open->selector), open->id, subject,
                    words, place.text);
}
