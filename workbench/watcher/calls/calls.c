#include "watcher/calls/calls.h"

#include "base/pool.h"
#include "platform/platform.h"
#include "watcher/objects/stores.h"
#include "watcher/objects/uses.h"
#include "watcher/objects/variables.h"

#include <errno.h>
#include <stdarg.h>

/* Keeps rare work out of the hooks that run all the time. */
#define RARELY __attribute__((noinline, cold)) static

enum { STATEMENTS_BETWEEN_PAUSES = 1 << 20 };

static _Thread_local bool is_listening;
static int *threads_errno, saved_errno;
static uint64_t next_pause;
static volatile bool is_interrupted;
static Place interrupted_at;

static void on_crash(const Crash *crash)
{
    Stop stop = stop_for_crash(crash);

    watching.observer->stopped(&stop);
}

void calls_observe(const Observer *observer)
{
    calls_is_watched_thread = is_listening = observer != NULL;
    crashes_report_to(observer != NULL ? on_crash : NULL);
    threads_errno = &errno;
    next_pause = calls.statements + STATEMENTS_BETWEEN_PAUSES;
    stores_forget();
    variables_leave(1);
    if (calls.frames == NULL)
        calls.frames = pool_grow(NULL, &calls.frame_capacity, sizeof(Frame));
    watching.observer = observer;
    watching.wants_objects = observer != NULL && observer->wants_objects;
    calls.top = calls.frames;
    calls.depth = 0;
    calls.note_count = 0;
    if (watching.wants_objects)
        variables_announce_globals();
}

void calls_watch_program(const Observer *observer, void (*on_misuse)(const Misuse *misuse),
                         uint64_t statements)
{
    misuse_watch(on_misuse);
    crashes_catch_on_main_stack();
    calls_observe(observer);
    calls_allow(statements, MOST_NESTED_CALLS);
}

/* A signal may come in the middle of the watcher's work, so the stop waits for the next statement.
 */
void calls_interrupt(void)
{
    if (!is_interrupted)
        interrupted_at = calls_place();
    is_interrupted = true;
    next_pause = 0;
}

static inline void begin_work(void)
{
    is_listening = false;
    saved_errno = *threads_errno;
}

void calls_end(void)
{
    *threads_errno = saved_errno;
    is_listening = true;
}

static void end_statement(void)
{
    calls.has_left_library |= calls.top->is_in_library;
    calls.frames_in_library -= calls.top->is_in_library;
    calls.top->is_in_library = false;
    stores_settle(calls.depth);
}

static inline void close_frame(const Answer *answer)
{
    if (watching.wants_objects)
        end_statement();
    if (calls.top->is_heard)
        watching.observer->answered(answer);
    else if (calls.top->null_test.record != NULL)
        calls.top[-1].null_test = (NullTest){calls.top->null_test.record, calls.top[-1].line};
    if (watching.wants_objects)
        variables_leave(calls.depth);
    calls.note_count = calls.top->first_note;
    calls.top = &calls.frames[--calls.depth];
}

RARELY void close_frames_inside(int frame)
{
    while (calls.depth > frame)
        close_frame(&(Answer){.has_jumped = true});
}

/* A hook from an outer frame means that longjmp has left the inner ones. */
static inline bool begin_in(int frame)
{
    if (frame == 0 || frame > calls.depth)
        return false;
    begin_work();
    if (frame < calls.depth)
        close_frames_inside(frame);
    return true;
}

bool calls_begin(int frame)
{
    return begin_in(frame);
}

RARELY void stop_with(Ending ending)
{
    Stop stop = stop_now(ending);

    watching.observer->stopped(&stop);
}

__attribute__((noinline, cold)) void calls_pause(void)
{
    if (watching.observer->pausing != NULL)
        watching.observer->pausing();
    if (is_interrupted)
        watching.observer->stopped(
            &(Stop){ENDING_INTERRUPTED, interrupted_at, .depth = calls.depth});
    if (calls.statements > calls.allowed_until)
        stop_with(ENDING_STALLED);
    next_pause = is_interrupted ? 0 : calls.statements + STATEMENTS_BETWEEN_PAUSES;
}

static inline void go_to_line(int line)
{
    calls.top->line = line;
    calls.top->lines |= UINT64_C(1) << (unsigned)line % 64;
}

__attribute__((noinline)) static int begin_line_slowly(int frame, int line, int position)
{
    if (!calls_begin(frame))
        return 1;
    if (watching.wants_objects)
        end_statement();
    calls.top->has_work = watching.wants_objects && variables_reach(frame, position);
    go_to_line(line);
    if (calls.statements >= next_pause)
        calls_pause();
    calls_end();
    return 1;
}

int watch__line(int frame, int line, int position)
{
    if (frame == 0)
        return 1;
    if (++calls.statements >= next_pause || frame != calls.depth || calls.top->has_work)
        return begin_line_slowly(frame, line, position);
    go_to_line(line);
    return 1;
}

void watch__turn(int frame, int line, int last_line, const char *counter, int is_at_limit)
{
    if (frame == 0 || frame != calls.depth)
        return;
    if (is_at_limit)
        calls.last_turn = (LastTurn){counter, line, last_line, calls.top->entered_at};
    else if (calls.last_turn.line == line)
        calls.last_turn = (LastTurn){0};
}

void *watch__test(int frame, const Struct *record, const volatile void *pointer)
{
    if (frame == 0 || frame != calls.depth)
        return (void *)pointer;
    calls.pointer_tests += calls.top->function->origin != WATCH__DRIVER;
    if (pointer == NULL)
        calls.top->null_test = (NullTest){record, calls.top->line};
    return (void *)pointer;
}

static void use(const void *pointer, const Struct *record, bool is_argument)
{
    if (pointer == NULL || record->size == 0)
        return;
    calls.statements += COST_OF_RECORDING;
    uses_note_pointer(&(Use){pointer, record, .place = calls_place(), .self = calls.top->receiver},
                      is_argument);
}

static void use_value(const Datum *datum, Value value)
{
    if (datum->kind == WATCH__POINTER && datum->record != NULL)
        use(value.pointer, datum->record, true);
}

/* A constructor is sent to a block that has not yet been used as anything. */
static void use_arguments(const Function *function, const Value *arguments)
{
    const Datum *parameters = function->parameters;

    for (int i = 0; parameters[i].name != NULL; i++)
        use_value(&parameters[i], arguments[i]);
    if (function->takes_first_as != NULL && parameters->kind == WATCH__POINTER &&
        objects_at(arguments->pointer) == NULL)
        use(arguments->pointer, function->takes_first_as, true);
}

void *watch__use(int frame, const Struct *record, const volatile void *pointer)
{
    if (frame != 0 && watching.wants_objects && calls_begin(frame)) {
        use((const void *)pointer, record, false);
        calls_end();
    }
    return (void *)pointer;
}

static inline Value next_value(const Datum *datum, va_list *values)
{
    if (datum->kind >= WATCH__BOOL && datum->kind <= WATCH__UNSIGNED)
        return (Value){.integer = va_arg(*values, long long)};
    if (datum->kind == WATCH__CODE)
        return (Value){.code = va_arg(*values, Code)};
    if (datum->kind >= WATCH__TEXT)
        return (Value){.pointer = va_arg(*values, const void *)};
    if (datum->kind != WATCH__UNKNOWN)
        return code_real_value(va_arg(*values, long double));
    return (Value){.integer = 0};
}

static inline void read_arguments(const Datum *parameters, Value *arguments, va_list *values)
{
    arguments[0] = next_value(parameters, values);
    if (!watching.observer->wants_arguments || parameters->name == NULL)
        return;
    for (int i = 1; parameters[i].name != NULL; i++)
        arguments[i] = next_value(&parameters[i], values);
}

/* NULL if none is waiting for this function. It lasts until the next call. */
static inline const Note *take_note(const Function *function)
{
    const Note *note = calls_latest_note();

    if (note == NULL || note->callee != function)
        return NULL;
    calls.note_count--;
    calls.top->site = note->site;
    calls.top->line = note->site->line;
    return note;
}

static inline void open_frame(Function *function, const void *receiver, bool is_heard)
{
    if ((size_t)calls.depth + 1 == calls.frame_capacity)
        calls.frames = pool_grow(calls.frames, &calls.frame_capacity, sizeof(Frame));
    Frame *frame = &calls.frames[calls.depth + 1];
    *frame = (Frame){function,
                     .receiver = receiver,
                     .entered_at = calls.statements,
                     .line = function->first_line,
                     .first_note = calls.note_count,
                     .is_heard = is_heard};
    calls.top = frame;
    function->has_run = true;
    calls.statements += COST_OF_A_CALL;
    if (++calls.depth > calls.deepest)
        stop_with(ENDING_CALLS_ITSELF);
}

static inline Call call_of(const Function *function, const Note *note, const Value *arguments)
{
    Call call = {function, NULL, calls_place(), NULL, arguments, NULL};

    if (note != NULL) {
        call.site = note->site;
        call.receiver = note->first;
        call.holder = note->holder;
    }
    if (function->parameters->kind == WATCH__POINTER)
        call.receiver = arguments->pointer;
    return call;
}

RARELY void tell_of_entry(const Function *function, const Note *note, const Value *arguments)
{
    Call call = call_of(function, note, arguments);

    watching.observer->entering(&call);
}

/* The observer is told while the sender's frame is still the innermost. */
static inline void enter_by_pointer(Function *function, const Note *note, const Value *arguments)
{
    Call call = call_of(function, note, arguments);

    calls.top->lines = 0;
    open_frame(function, call.receiver, watching.observer->called(&call));
}

int watch__enter(Function *function, ...)
{
    Value arguments[WATCH__MOST_ARGUMENTS];
    va_list values;

    if (!is_listening)
        return 0;
    begin_work();
    const Note *note = take_note(function);
    bool is_by_pointer =
        note != NULL ? note->site->way == WATCH__BY_POINTER : function->is_address_taken;
    bool wants_objects = watching.wants_objects;
    va_start(values, function);
    if (is_by_pointer || wants_objects)
        read_arguments(function->parameters, arguments, &values);
    va_end(values);
    if (wants_objects) {
        stores_glance(calls.depth);
        use_arguments(function, arguments);
        if (watching.observer->entering != NULL)
            tell_of_entry(function, note, arguments);
    }
    if (is_by_pointer)
        enter_by_pointer(function, note, arguments);
    else
        open_frame(function, calls.top->receiver, false);
    calls_end();
    return calls.depth;
}

void watch__return(int frame, int line, ...)
{
    va_list values;

    if (!begin_in(frame))
        return;
    Answer answer = {.datum = &calls.top->function->result};
    calls.top->line = line;
    va_start(values, line);
    answer.result = next_value(answer.datum, &values);
    va_end(values);
    if (watching.wants_objects)
        use_value(answer.datum, answer.result);
    close_frame(&answer);
    calls_end();
}

void watch__leave(int frame, int line)
{
    if (!begin_in(frame))
        return;
    calls.top->line = line;
    close_frame(&(Answer){.datum = NULL});
    calls_end();
}
