/* A probe is one message to one new queen, who reaches her row only by being sent advance. */
#include "message_log.h"
#include "printing.h"
#include "queens/tracer/tracer.h"
#include "record.h"
#include "scenes.h"
#include "watched/send.h"
#include "watched/spy.h"

/* Which functions ran, and what a queen prints after a search, are recorded on this board only. */
enum { DETAILED_SIZE = 4 };

typedef struct Probe {
    int size, column;
    int moves;     /* how many times she is sent advance beforehand */
    bool is_alone; /* then her neighbor is NULL, and not a spy */
    Selector selector;
    Square square;
    Script script;
    bool may_hide_fields; /* the spy's. That is slow, if she reads them. */
} Probe;

typedef struct Trial {
    Probe probe;
    bool hides_fields;
    Queen *queen;
    MessageLog log;
    int row_before, row_after;
    bool answer, was_misused, has_printed;
    Printout printout;
} Trial;

static void send_probe(Trial *trial, Queen *queen)
{
    const Probe *probe = &trial->probe;

    trial->has_printed = probe->selector == PRINT;
    if (trial->has_printed)
        printing_capture(queen, &trial->printout);
    else
        trial->answer = send_message(queen, probe->selector, probe->square, NULL);
}

static void run_probe(void *context)
{
    Trial *trial = context;
    const Probe *probe = &trial->probe;
    Queen *spy = probe->is_alone ? NULL : spy_for(probe->column, probe->size, trial->hides_fields);
    Queen *queen = trial->queen = class_kind.make(probe->column, probe->size, spy);

    tracer_join(spy, SENTINEL);
    tracer_join(queen, 1);
    for (int move = 0; move < probe->moves; move++)
        send_message(queen, ADVANCE, probe->square, NULL);

    trial->row_before = queen->row;
    trial->log.queen = queen;
    trial->log.neighbor = spy;
    trial->log.is_on = true;
    spy_follow(probe->script);
    if (probe->size == DETAILED_SIZE)
        record_forget_functions();
    send_probe(trial, queen);
    trial->log.is_on = false;
    trial->row_after = queen->row;
    trial->was_misused = spy_was_misused();

    if (probe->size == DETAILED_SIZE && probe->selector <= ADVANCE && trial->answer) {
        printing_capture(queen, &trial->printout);
        trial->has_printed = true;
    }
    tracer_part();
    trial->queen = NULL;
    class_kind.release(queen);
}

/* The queen of an attempt that was cut short must not be taken for a leak. */
static void release_queen(void *context)
{
    Trial *trial = context;

    spy_for(trial->probe.column, trial->probe.size, false);
    if (trial->queen != NULL)
        class_kind.release(trial->queen);
}

static Outcome attempt(Trial *trial, bool hides_fields)
{
    Tracing tracing = {trial->probe.size, &trial->log.view, .patience = PATIENCE_FOR_ONE_OBJECT};

    message_log_init(&trial->log);
    trial->hides_fields = hides_fields;
    trial->queen = NULL;
    trial->answer = trial->was_misused = trial->has_printed = false;
    return tracer_run(&tracing, run_probe, trial);
}

static void record_peek(const Outcome *outcome)
{
    Place place = outcome->stop.place;

    if (place.function == NULL)
        return;
    facts_add_name(&record, "peek", place.function->name);
    facts_add_name(&record, "peek_place", code_describe(place).text);
    facts_add_flag(&record, "peek_is_nested", outcome->is_in_plain_call);
}

static void record_trial(const Trial *trial, Outcome outcome)
{
    facts_add_number(&record, "from", trial->row_before);
    message_log_record(&trial->log);
    if (trial->was_misused || spy_was_misused())
        facts_add_flag(&record, "misused", true);
    if (outcome.fault.kind == FAULT_NONE && outcome.totals.truncated)
        outcome.fault =
            fault_of(FAULT_ENDLESS_LOOP, "%d messages, and still no answer", MOST_MESSAGES);
    if (outcome.fault.kind != FAULT_NONE)
        record_fault(&outcome.fault);

    facts_add_flag(&record, "answer", trial->answer);
    facts_add_number(&record, "row", trial->row_after);
    if (trial->has_printed) {
        facts_add_name(&record, "text", trial->printout.text);
        facts_add_flag(&record, "stdout", trial->printout.wrote_to_stdout);
    }
    if (trial->probe.size == DETAILED_SIZE)
        record_functions_run();
    record_end_scene();
}

static const Trial *examine(Probe probe, Selector selector, Script script)
{
    static Trial trial;

    probe.selector = selector;
    probe.script = script;
    trial.probe = probe;
    record_scene("\"probe\",%d,%d,%d,%d,\"%s\",%d,%d,%d,%d,%d", probe.size, probe.column,
                 probe.moves, probe.is_alone, selector_name(selector), probe.square.row,
                 probe.square.column, script.attacked, script.attacked_later, script.advances);
    Outcome outcome = attempt(&trial, probe.may_hide_fields);
    if (outcome.fault.kind != FAULT_NONE && spy_has_hidden(outcome.stop.address)) {
        record_peek(&outcome);
        tracer_run(&(Tracing){probe.size, .patience = PATIENCE_FOR_ONE_OBJECT}, release_queen,
                   &trial);
        outcome = attempt(&trial, false);
    }
    record_trial(&trial, outcome);
    return &trial;
}

static void examine_questions(Probe probe)
{
    for (int column = probe.column + 1; column <= probe.size; column++) {
        for (int row = 1; row <= probe.size; row++) {
            probe.square = (Square){row, column};
            examine(probe, CAN_ATTACK, (Script){0});
            if (!probe.is_alone)
                examine(probe, CAN_ATTACK, (Script){.attacked = EVERY_ROW});
        }
    }
}

static void examine_search(Probe probe, Selector selector, int row)
{
    const Script scripts[] = {
        {0, 0, 1},         {1 << row, 0, 1},          {2 << row, 0, 1},
        {0, 1 << 1, 1},    {EVERY_ROW, 1 << 1, 1},    {EVERY_ROW, 0, 1},
        {EVERY_ROW, 0, 0}, {EVERY_ROW, EVERY_ROW, 1},
    };

    for (size_t i = 0; i < (probe.is_alone ? 1 : sizeof scripts / sizeof *scripts); i++)
        examine(probe, selector, scripts[i]);
}

/* Returns whether she can go on to another row without her neighbor's help. */
static bool examine_one_row(Probe probe, Selector selector)
{
    if (selector == CAN_ATTACK)
        examine_questions(probe);
    if (selector == PRINT)
        examine(probe, PRINT, (Script){0});
    const Trial *step = examine(probe, ADVANCE, (Script){0});
    int row = step->row_before;
    bool goes_on = step->answer && step->row_after != row;

    if (row < 1 || row > probe.size)
        return false;
    if (selector == ADVANCE || selector == FIND_SOLUTION)
        examine_search(probe, selector, row);
    return goes_on;
}

static void examine_rows(Probe probe, Selector selector)
{
    probe.may_hide_fields = probe.size == DETAILED_SIZE;
    while (examine_one_row(probe, selector) && probe.moves < probe.size)
        probe.moves++;
}

void examine_messages(int size, Selector selector)
{
    for (int column = 1; column <= size; column++)
        examine_rows((Probe){size, column, .is_alone = false}, selector);
    if (class_kind.end() == NULL)
        examine_rows((Probe){size, 1, .is_alone = true}, selector);
}

void examine_probe(const int *key)
{
    examine((Probe){key[0], key[1], key[2], key[3], .square = {key[5], key[6]}}, (Selector)key[4],
            (Script){key[7], key[8], key[9]});
}
