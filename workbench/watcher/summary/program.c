/* Watches a graded program that has its own main. It starts only if STATEMENTS is set. */
#include "watcher/calls/calls.h"
#include "watcher/summary/observations.h"
#include "watcher/summary/summary.h"

#include <stdio.h>
#include <stdlib.h>

static long long messages;
static bool has_started;

static void write_totals(void)
{
    Facts *facts = observations_begin();

    facts_add_number(facts, "messages", messages);
    facts_add_flag(facts, "is_followed", watching.wants_objects);
    observations_end("end");
}

static bool count_message(const Call *call)
{
    (void)call;
    messages++;
    return true;
}

static void die(void)
{
    write_totals();
    process_die();
}

static void on_stop(const Stop *stop)
{
    if (stop->ending == ENDING_EXIT)
        return;
    summary_stop(stop);
    die();
}

static void on_misuse(const Misuse *misuse)
{
    summary_misuse(misuse);
    die();
}

__attribute__((constructor(102))) static void start_watching(void)
{
    static Observer observer;
    const char *statements = getenv("STATEMENTS");

    if (statements == NULL)
        return;
    has_started = true;
    misuse_is_strict = true;
    observations_open();
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    observer = summary_start();
    observer.called = count_message;
    observer.answered = summary_answer;
    observer.writing = summary_follow_array;
    observer.stopped = on_stop;
    calls_watch_program(&observer, on_misuse, strtoull(statements, NULL, 10));
}

__attribute__((destructor(101))) static void finish_watching(void)
{
    if (!has_started)
        return;
    summary_leaks();
    write_totals();
}
