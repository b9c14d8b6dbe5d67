/* The observer of a program that has its own main. Only such a program links this file. */
#include "watcher/pipe/protocol.h"

#include "base/lists.h"
#include "base/pool.h"
#include "watcher/calls/calls.h"
#include "watcher/events/page_calls.h"
#include "watcher/events/page_memory.h"
#include "watcher/events/phrases.h"
#include "watcher/events/sends.h"
#include "watcher/events/texts.h"
#include "watcher/events/values.h"
#include "watcher/objects/naming.h"
#include "watcher/objects/receiver.h"
#include "watcher/objects/stores.h"
#include "watcher/pipe/channel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct OpenMessage {
    uint64_t id;
    ReceiverId receiver;
    Name name; /* the receiver's, or the method's if there is no receiver */
    bool is_shown, is_skipped;
} OpenMessage;

static struct {
    OpenMessage *open;
    size_t open_count, open_capacity;
    const char *only, *skip; /* may be NULL */
    unsigned long long left_to_show, most_messages, most_statements;
    bool is_for_page;
    Facts page_event;
} program;

static void send_to_the_page(const char *event, const Facts *facts)
{
    facts_add_all(channel_begin(event), facts_all(facts, event));
    channel_end();
}

/* A page gets none of the trace's events. They are still made, since they name the objects. */
static void end_for_the_trace(bool is_shown)
{
    (is_shown && !program.is_for_page ? channel_end : channel_cancel)();
}

static void send_stop_to_the_page(const Stop *stop)
{
    if (!program.is_for_page)
        return;
    page_calls_add_stop(facts_clear(&program.page_event), stop);
    send_to_the_page("halt", &program.page_event);
}

/* By "whole", `queens` knows that no event is missing. */
static void send_the_rest(void)
{
    channel_begin("whole");
    channel_end();
    channel_flush();
}

static _Noreturn void finish_with_event(void)
{
    channel_end();
    send_the_rest();
    fflush(NULL);
    _Exit(0);
}

static bool is_listed(const char *list, const char *name)
{
    return list != NULL && *name != '\0' && list_has(list, ',', name);
}

/* By its own name, or by its struct's. */
static bool is_skipped(const Object *object)
{
    return program.skip != NULL && (is_listed(program.skip, names_spell(object->name).text) ||
                                    is_listed(program.skip, object->record->name));
}

static bool is_wanted(const Facts *facts, size_t from, const Function *method)
{
    Fact send = {FACT_GROUP, "", facts->bytes + from, facts->used - from};

    if (program.only == NULL && program.skip == NULL)
        return true;
    const char *names[] = {fact_find(send, "message").text, method->name,
                           fact_find(send, "to").text, fact_find(send, "struct").text,
                           code_file(method)};
    bool is_chosen = program.only == NULL;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (is_listed(program.skip, names[i]))
            return false;
        is_chosen |= is_listed(program.only, names[i]);
    }
    return is_chosen;
}

/* What happens to an object is left out with that object, and with the method or file that does it.
 */
static void end_about(const Object *object, Place place)
{
    size_t count = program.open_count;
    bool is_left_out =
        is_skipped(object) || (count > 0 && program.open[count - 1].is_skipped) ||
        (place.function != NULL && is_listed(program.skip, code_file(place.function)));

    end_for_the_trace(!is_left_out);
}

static Facts *begin_stop(const char *reason, Place place)
{
    Facts *facts = channel_begin("stop");

    facts_add_name(facts, "reason", reason);
    if (place.function != NULL)
        facts_add_name(facts, "function", place.function->name);
    values_add_place(facts, place);
    if (program.open_count > 0)
        facts_add_number(facts, "id", (long long)program.open[program.open_count - 1].id);
    return facts;
}

static _Noreturn void stop_at_the_limit(void)
{
    Phrase text = phrase_of(
        "the program was stopped at the limit of %llu million messages,%s. If it is in no "
        "endless loop, --limit with a larger number lets it go on",
        program.most_messages / 1000000, code_describe(calls_place()).text);

    send_stop_to_the_page(&(Stop){ENDING_STALLED, .place = calls_place()});
    facts_add(begin_stop(phrase_code(ENDING_STALLED), calls_place()), FACT_TEXT, "text", text.text);
    finish_with_event();
}

/* Returns the message's number. */
static uint64_t count_message(void)
{
    if (channel_messages() == program.most_messages)
        stop_at_the_limit();
    calls_allow(program.most_statements, MOST_NESTED_CALLS - calls.depth);
    return channel_count_message();
}

static NameText name_of_sender(void)
{
    if (program.open_count == 0)
        return (NameText){"main"};
    const OpenMessage *message = &program.open[program.open_count - 1];
    const Object *object = sends_receiver(message->receiver);
    NameText name = names_spell(object != NULL ? object->name : message->name);
    if (object != NULL && message->receiver.member != NULL)
        layout_join(name.text, sizeof name.text, sends_part(message->receiver, object).path.text);
    return name;
}

static bool on_call(const Call *call)
{
    size_t count = program.open_count;

    if (program.left_to_show == 0) {
        channel_begin("limit");
        finish_with_event();
    }
    stores_look_round(objects_at(receiver_of(call)));
    OpenMessage message = {.id = count_message()};
    Facts *facts = channel_begin("send");
    size_t first_fact = facts->used;
    facts_add_number(facts, "id", (long long)message.id);
    facts_add_number(facts, "depth", (long long)count + 1);
    facts_add_name(facts, "from", name_of_sender().text);
    message.receiver = sends_describe(facts, call);
    const Object *object = sends_receiver(message.receiver);
    message.name = object != NULL ? object->name : (Name){.stem = call->function->name};
    message.is_shown = is_wanted(facts, first_fact, call->function);
    message.is_skipped = !message.is_shown && program.only == NULL;
    program.left_to_show -= message.is_shown;
    end_for_the_trace(message.is_shown);
    if (program.is_for_page) {
        page_calls_add_call(facts_clear(&program.page_event), call);
        send_to_the_page("send", &program.page_event);
    }

    if (count == program.open_capacity)
        program.open = pool_grow(program.open, &program.open_capacity, sizeof message);
    program.open[program.open_count++] = message;
    return true;
}

/* One that is not shown is still described, so that --only changes no object's name. */
static void on_answer(const Answer *answer)
{
    const OpenMessage *message = &program.open[--program.open_count];

    stores_look_round(sends_receiver(message->receiver));
    Facts *facts = channel_begin("return");
    facts_add_number(facts, "id", (long long)message->id);
    sends_describe_answer(facts, answer, message->receiver);
    end_for_the_trace(message->is_shown);
    if (program.is_for_page) {
        page_calls_add_answer(facts_clear(&program.page_event), answer);
        send_to_the_page("return", &program.page_event);
    }
}

/* `queens run` stops no program for being slow. */
static bool only_count(const Call *call)
{
    (void)call;
    channel_count_message();
    return false;
}

static Facts *begin_about(const char *event, Object *object, Place place)
{
    Facts *facts = channel_begin(event);

    facts_add_name(facts, "object", names_of(object).text);
    values_add_place(facts, place);
    return facts;
}

/* In an array of char that is used as cells, a change is to one cell. */
static void add_changed_field(Facts *facts, const Change *change)
{
    const Object *object = change->object;
    Leaf leaf = *change->field;

    if (leaf.is_text && change->character != NULL &&
        texts_is_cells(object->region, object->span.start + leaf.offset, leaf.size)) {
        leaf.item = (long)(objects_offset(object, change->character) - leaf.offset);
        leaf.offset += (size_t)leaf.item;
        leaf.size = 1;
        leaf.is_text = false;
    }
    facts_add_name(facts, "field", layout_path(&leaf).text);
    values_add_leaf(facts, "value", object, &leaf);
}

static void on_change(const Change *change)
{
    if (!change->object->has_appeared || change->cause == CAUSE_MEANING)
        return;
    add_changed_field(begin_about("change", change->object, change->place), change);
    end_about(change->object, change->place);
}

static void on_free(Object *object, Place place)
{
    begin_about("free", object, place);
    end_about(object, place);
}

static void on_rename(Object *object, const char *old_name, Place place)
{
    facts_add_name(begin_about("rename", object, place), "was", old_name);
    end_about(object, place);
}

static void on_misused(Object *object, const void *pointer, const Struct *as, const char *field,
                       Place place)
{
    Part part = layout_member_at(object->record, objects_offset(object, pointer));
    Facts *facts = channel_begin("cast");

    facts_add_name(facts, "object", names_of_receiver(object, pointer, &part).text);
    values_add_place(facts, place);
    facts_add_name(facts, "struct", part.record->name);
    facts_add_name(facts, "as", as->name);
    facts_add_name(facts, "field", field);
    end_for_the_trace(true);
    if (program.is_for_page) {
        page_calls_add_miscast(facts_clear(&program.page_event), object, &part, as, field, place);
        send_to_the_page("cast", &program.page_event);
    }
}

static void add_empty_slot(Facts *facts, const Stop *stop)
{
    Receiver receiver = receiver_at(stop->receiver, stop->site, NULL);

    facts_add_name(facts, "slot", receiver.message);
    if (receiver.object != NULL)
        facts_add_name(facts, "to",
                       names_of_receiver(receiver.object, stop->receiver, &receiver.part).text);
    if (receiver.has_empty_slot)
        facts_add_name(facts, "table", names_of(receiver.slot.table).text);
}

/* A limit is no proof that the program would never have ended, so the limit is what is said. */
static Phrase phrase_for_program(const Stop *stop)
{
    if (stop->gone != NULL && stop->gone->name.stem != NULL)
        return phrase_for_late_use(stop);
    if (stop->ending == ENDING_STALLED)
        return phrase_of("was stopped at the limit of %llu million statements with no message,",
                         program.most_statements / 1000000);
    if (stop->ending == ENDING_CALLS_ITSELF)
        return phrase_of("was stopped at the limit of %d,000 nested calls,",
                         MOST_NESTED_CALLS / 1000);
    return phrase_for_stop(stop);
}

static Phrase advice_for(const Stop *stop)
{
    if (stop->ending == ENDING_STALLED)
        return phrase_of(". If it is in no endless loop, `--statements %llu` lets it go ten times "
                         "as far",
                         program.most_statements / 100000);
    if (stop->ending == ENDING_CALLS_ITSELF)
        return phrase_of(". An ordinary stack holds no more, so look for runaway recursion");
    return phrase_of("%s", "");
}

static void on_stop(const Stop *stop)
{
    send_stop_to_the_page(stop);
    if (stop->ending == ENDING_EXIT) {
        send_the_rest();
        return;
    }
    Facts *facts = begin_stop(phrase_code(stop->ending), stop->place);
    if (stop->ending == ENDING_NULL_FUNCTION)
        add_empty_slot(facts, stop);
    facts_add(facts, FACT_TEXT, "text",
              phrase_of("the program %s%s%s", phrase_for_program(stop).text,
                        code_describe(stop->place).text, advice_for(stop).text)
                  .text);
    finish_with_event();
}

static void on_misuse(const Misuse *misuse)
{
    send_stop_to_the_page(&(Stop){ENDING_ABORTED, misuse->place, .depth = calls.depth});
    facts_add(begin_stop("memory", misuse->place), FACT_TEXT, "text",
              phrase_for_misuse(misuse).text);
    finish_with_event();
}

static const Observer tracing = {
    .called = on_call,
    .answered = on_answer,
    .stopped = on_stop,
    .pausing = channel_flush,
    .wants_arguments = true,
    .wants_objects = true,
    .changed = on_change,
    .freed = on_free,
    .renamed = on_rename,
    .misused = on_misused,
};

static void on_out_of_bounds(const BadIndex *bad, Place place)
{
    facts_add(begin_stop("memory", place), FACT_TEXT, "text", phrase_for_index(bad, place).text);
    finish_with_event();
}

static const Observer only_guarding = {
    .called = only_count,
    .stopped = on_stop,
    .out_of_bounds = on_out_of_bounds,
};

static void stop_watching_a_child(void)
{
    calls_observe(NULL);
    channel_close();
}

__attribute__((constructor(102))) static void start_watching(void)
{
    const char *orders = getenv(PROGRAM_ORDERS);
    int pipe, stdout_capture, stderr_capture;

    if (orders == NULL ||
        sscanf(orders, PROGRAM_ORDERS_FORMAT, &pipe, &stdout_capture, &stderr_capture,
               &program.left_to_show, &program.most_messages, &program.most_statements) != 6)
        return;
    program.only = getenv(PROGRAM_ONLY);
    program.skip = getenv(PROGRAM_SKIP);
    program.is_for_page = getenv(PROGRAM_FOR_PAGE) != NULL;
    unsetenv(PROGRAM_FOR_PAGE);
    unsetenv(PROGRAM_ORDERS);
    unsetenv(PROGRAM_ONLY);
    unsetenv(PROGRAM_SKIP);
    channel_open(pipe, stdout_capture, stderr_capture);
    process_on_fork(NULL, stop_watching_a_child);
    if (program.is_for_page)
        page_memory_open(send_to_the_page);
    calls_watch_program(stdout_capture >= 0 ? &tracing : &only_guarding, on_misuse,
                        stdout_capture >= 0 ? program.most_statements : INT64_MAX);
    process_notice_interrupt(calls_interrupt);
}

static void send_note(const char *text)
{
    facts_add(channel_begin("note"), FACT_TEXT, "text", text);
    channel_end();
}

__attribute__((destructor(101))) static void finish_watching(void)
{
    if (!calls_is_watched_thread)
        return;
    if (program.is_for_page)
        page_memory_settle();
    Phrase leak = phrase_for_leak(1);
    if (*leak.text != '\0')
        send_note(leak.text);
    if (regions_have_overflowed())
        send_note("there were over a million blocks and variables at once, and the rest were not "
                  "recorded");
    send_the_rest();
}
