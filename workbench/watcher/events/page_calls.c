#include "watcher/events/page_calls.h"

#include "watcher/calls/calls.h"
#include "watcher/events/page_memory.h"
#include "watcher/objects/naming.h"
#include "watcher/objects/receiver.h"
#include "watcher/objects/stores.h"

static void add_gone(Facts *facts, const Object *gone)
{
    if (gone->drawing.number > 0)
        facts_add_number(facts, "drawable", gone->drawing.number);
    facts_add_name(facts, "freed", gone->name.stem != NULL ? names_spell(gone->name).text : NULL);
}

static void add_page_receiver(Facts *facts, const void *pointer, const Site *site, Code function)
{
    Receiver receiver = receiver_at(pointer, site, function);

    if (receiver.object != NULL) {
        Path part = names_path(receiver.object, pointer, NULL);
        stores_look_round(receiver.object);
        facts_add_number(facts, "drawable", drawables_number(receiver.object, false));
        facts_add_name(facts, "part", *part.text != '\0' ? part.text : NULL);
        if (*receiver.part.path.text != '\0') {
            facts_add_name(facts, "member", receiver.part.path.text);
            facts_add_name(facts, "struct", receiver.part.record->name);
        }
    }
    if (receiver.gone != NULL)
        add_gone(facts, receiver.gone);
    if (receiver.slot.table != NULL)
        facts_add_number(facts, "table", drawables_number(receiver.slot.table, false));
    facts_add_name(facts, "slot", receiver.message);
    if (receiver.is_foreign)
        facts_add_flag(facts, "isForeign", true);
}

void page_calls_add_call(Facts *facts, const Call *call)
{
    const Datum *parameters = call->function->parameters;

    add_page_receiver(facts, receiver_of(call), call->site, call->function->address);
    if (receiver_of(call) != call->receiver)
        facts_add_flag(facts, "isHolder", true);
    facts_add_number(facts, "method", call->function->index);
    page_memory_add_place(facts, call->sender);
    size_t arguments = facts_open(facts, FACT_LIST, "arguments");
    for (int i = 0; parameters[i].name != NULL; i++) {
        size_t argument = facts_open(facts, FACT_GROUP, "");
        facts_add_name(facts, "name", parameters[i].name);
        drawables_add_value(facts, &parameters[i], call->arguments[i]);
        facts_close(facts, argument);
    }
    facts_close(facts, arguments);
    page_memory_settle();
}

/* In a function of more than 64 lines, they are not known. */
static void add_lines_run(Facts *facts, const Frame *frame)
{
    int first = frame->function->first_line, last = frame->function->last_line;
    size_t ran = facts_open(facts, FACT_LIST, "ran");

    for (int line = first; last - first < 64 && line <= last; line++) {
        if (frame->lines >> (unsigned)line % 64 & 1)
            facts_add_number(facts, "", line);
    }
    facts_close(facts, ran);
}

static void add_null_test(Facts *facts, NullTest test)
{
    size_t opened = facts_open(facts, FACT_GROUP, "nullTest");

    facts_add_name(facts, "struct", test.record->name);
    facts_add_number(facts, "line", test.line);
    facts_close(facts, opened);
}

void page_calls_add_answer(Facts *facts, const Answer *answer)
{
    if (answer->has_jumped)
        facts_add_flag(facts, "hasJumped", true);
    if (answer->datum != NULL) {
        size_t result = facts_open(facts, FACT_GROUP, "result");
        drawables_add_value(facts, answer->datum, answer->result);
        facts_close(facts, result);
    }
    page_memory_add_place(facts, calls_place());
    add_lines_run(facts, calls.top);
    if (calls.top->null_test.record != NULL)
        add_null_test(facts, calls.top->null_test);
    page_memory_settle();
}

void page_calls_add_object(Facts *facts, const void *object)
{
    add_page_receiver(facts, object, NULL, NULL);
    page_memory_settle();
}

void page_calls_add_miscast(Facts *facts, Object *object, const Part *part, const Struct *as,
                            const char *field, Place place)
{
    facts_add_number(facts, "drawable", drawables_number(object, false));
    facts_add_name(facts, "member", *part->path.text != '\0' ? part->path.text : NULL);
    facts_add_name(facts, "struct", part->record->name);
    facts_add_name(facts, "name", field);
    facts_add_name(facts, "as", as->name);
    page_memory_add_place(facts, place);
    page_memory_settle();
}

void page_calls_add_stop(Facts *facts, const Stop *stop)
{
    if (stop->ending == ENDING_NULL_FUNCTION)
        add_page_receiver(facts, stop->receiver, stop->site, NULL);
    if (stop->gone != NULL) {
        add_gone(facts, stop->gone);
        facts_add_name(facts, "name", stop->sent);
    }
    page_memory_add_place(facts, stop->place);
    page_memory_settle();
}
