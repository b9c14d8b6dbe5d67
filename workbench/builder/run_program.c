#include "builder/run_program.h"

#include "base/tools/arena.h"
#include "builder/build.h"
#include "builder/files.h"
#include "platform/output_capture.h"
#include "watcher/pipe/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct {
    FactReader *view; /* NULL if the run is not traced */
    Capture captures[2];
    Child child;
    long long messages;
    bool is_cut_short; /* by the limit, or because nobody reads any more */
    bool is_whole;     /* the program has sent its last event */
    const char *stop, *notes[2];
} run;

static Facts own_event;

static void show(Fact event)
{
    if (run.view == NULL || run.view->see(run.view, event))
        return;
    run.view = NULL;
    run.is_cut_short = true;
    if (run.child > 0)
        child_kill(run.child);
}

static void show_output(const char *piece, size_t length)
{
    facts_add_bytes(facts_clear(&own_event), FACT_TEXT, "text", piece, length);
    show(facts_all(&own_event, "output"));
}

/* It is no part of the trace, but on a terminal it comes in its place. */
static void pass_on_stderr(const char *piece, size_t length)
{
    fflush(stdout);
    fwrite(piece, 1, length, stderr);
}

static const char *describe_stop(Fact stop)
{
    const char *text = arena_format("%s", fact_find(stop, "text").text);

    if (fact_has(stop, "table"))
        text = arena_format("%s. That slot is empty in %s's table, %s", text,
                            fact_find(stop, "to").text, fact_find(stop, "table").text);
    if (run.view != NULL && strcmp(fact_find(stop, "reason").text, "wild-pointer") == 0)
        text = arena_format("%s. `queens run` checks memory, and may find the cause", text);
    if (fact_has(stop, "id"))
        text = arena_format("during message #%s, %s", fact_find(stop, "id").text, text);
    return text;
}

static void hear(Fact event)
{
    Fact text = fact_find(event, "text");

    if (strcmp(event.key, "count") == 0)
        run.messages = strtoll(fact_find(event, "messages").text, NULL, 10);
    else if (strcmp(event.key, "whole") == 0)
        run.is_whole = true;
    else if (strcmp(event.key, "limit") == 0)
        run.is_cut_short = true;
    else if (strcmp(event.key, "stderr") == 0)
        pass_on_stderr(text.text, text.length);
    else if (strcmp(event.key, "note") == 0)
        run.notes[run.notes[0] != NULL] = arena_copy(text.text, text.length);
    else
        show(event);
    if (strcmp(event.key, "stop") == 0)
        run.stop = describe_stop(event);
}

/* The program may be about to wait for input, so what has come is shown before waiting for more. */
static void read_events(int pipe)
{
    static char bytes[2 * LARGEST_FACTS];
    size_t used = 0;
    ssize_t count;

    while ((count = read(pipe, bytes + used, sizeof bytes - used)) > 0) {
        Fact rest = {FACT_GROUP, "", bytes, used + (size_t)count};
        for (Fact event; (event = fact_next(&rest)).kind != FACT_NONE;)
            hear(event);
        used = rest.length;
        memmove(bytes, rest.text, used);
        fflush(stdout);
    }
    close(pipe);
}

/* The program's own name is that of its first file, as if it had been built from that. */
static char **command_line(const Program *program)
{
    const char *name = files_base_name(program->sources->path);
    size_t count = 0;

    while (program->arguments[count] != NULL)
        count++;
    char **words = arena_take((count + 2) * sizeof *words);
    words[0] = arena_copy(name, strcspn(name, "."));
    memcpy(words + 1, program->arguments, count * sizeof *words);
    return words;
}

static void leave_orders(const Program *program, int pipe)
{
    bool is_raised = program->limit != UINT64_MAX && program->limit > MOST_MESSAGES_TRACED;
    unsigned long long messages = is_raised ? UINT64_MAX : MOST_MESSAGES_TRACED;
    unsigned long long millions =
        program->millions > 0 ? program->millions : MILLIONS_OF_STATEMENTS;

    setenv(PROGRAM_ORDERS,
           arena_format(PROGRAM_ORDERS_FORMAT, pipe, run.captures[0].reader, run.captures[1].reader,
                        (unsigned long long)program->limit, messages, millions * 1000000),
           1);
    if (program->only != NULL)
        setenv(PROGRAM_ONLY, program->only, 1);
    if (program->skip != NULL)
        setenv(PROGRAM_SKIP, program->skip, 1);
    if (program->is_for_page)
        setenv(PROGRAM_FOR_PAGE, "", 1);
}

static ChildExit run_built(const Program *program, const char *path)
{
    int ends[2];

    run.captures[0] = (Capture){STDOUT_FILENO, NO_FILE};
    run.captures[1] = (Capture){STDERR_FILENO, NO_FILE};
    if (pipe(ends) != 0 ||
        (run.view != NULL && !(capture_open(&run.captures[0]) && capture_open(&run.captures[1]))))
        report_fatal("cannot make a file for the program's output: %s", strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    file_widen_pipe(ends[0]);
    ends[1] = file_hide(ends[1]);
    leave_orders(program, ends[1]);
    child_prepare_for_watching();
    child_outlive_interrupts();
    run.child = child_start(path, command_line(program),
                            (int[]){STDIN_FILENO, run.captures[0].writer, run.captures[1].writer});
    if (run.child < 0)
        report_fatal("cannot run %s: %s; TMPDIR chooses another folder", path, strerror(errno));
    close(ends[1]);
    read_events(ends[0]);
    ChildExit end = child_wait(run.child);
    run.child = 0;
    return end;
}

static void show_last_output(void)
{
    bool is_whole = capture_drain(run.captures[0].reader, true, show_output);

    if (!capture_drain(run.captures[1].reader, true, pass_on_stderr) || !is_whole)
        report_error("note: only the first %d MiB of the program's output is shown",
                     MOST_OUTPUT >> 20);
}

static void show_end(ChildExit ending)
{
    Facts *end = facts_clear(&own_event);

    facts_add_number(end, "messages", run.messages);
    if (ending.signal_name == NULL && run.stop == NULL && !run.is_cut_short && run.is_whole)
        facts_add_number(end, "exit", ending.status);
    else
        facts_add_flag(end, "truncated", true);
    show(facts_all(&own_event, "end"));
}

/* Returns the trouble that it has reported, or NULL. */
static const char *report_ending(ChildExit ending)
{
    for (int i = 0; i < 2 && run.notes[i] != NULL; i++)
        report_error("note: %s", run.notes[i]);
    if (run.view != NULL && ending.signal_name == NULL && !run.is_whole)
        report_error("note: the end of the record is lost. The program has closed files that it "
                     "did not open, called exec, or ended from another thread");
    if (run.stop == NULL && ending.signal_name != NULL && child_was_interrupted())
        run.stop = "the program was stopped by Ctrl-C";
    if (run.stop == NULL && ending.signal_name != NULL && !run.is_cut_short)
        run.stop = arena_format("the program was ended by a signal: %s", ending.signal_name);
    if (run.stop != NULL)
        report_error("%s", run.stop);
    return run.stop;
}

typedef struct Executable {
    const char *path;
    Mode mode;
} Executable;

/* The site runs a program three times, so it has `builder program checked` build it just once. */
static Executable build_as(Mode mode, const Program *program)
{
    const char *built = shell_setting("QUEENS_BUILT", NULL);

    if (built != NULL)
        return (Executable){built, MODE_CHECKED};
    const char *folder = shell_scratch(file_temporary_folder(), "queens");
    Build build = build_for_program(program->sources, folder, MODE_WATCHED);
    build_check(&build);
    mode = build_program(&build, mode).mode;
    return (Executable){build_path(&build), mode};
}

Traced program_trace(const Program *program, FactReader *view)
{
    Executable executable = build_as(MODE_WATCHED, program);

    run.view = view;
    facts_add_number(facts_clear(&own_event), "schema", 1);
    facts_add_name(&own_event, "engine", "program");
    show(facts_all(&own_event, "start"));
    ChildExit ending = run_built(program, executable.path);
    show_last_output();
    show_end(ending);
    return (Traced){run.messages, run.is_cut_short, report_ending(ending)};
}

int program_run(const Program *program)
{
    Executable executable = build_as(MODE_CHECKED, program);
    ChildExit ending = run_built(program, executable.path);

    if (ending.has_lost_reader)
        return STATUS_YES;
    if (report_ending(ending) == NULL)
        return ending.status;
    if (executable.mode != MODE_CHECKED)
        build_report_unchecked();
    return STATUS_TROUBLE;
}
