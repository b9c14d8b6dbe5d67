/* usage: examiner FILE class [N...] | FILE lesson | FILE messages N
 * Linked with one class. Writes what the class does into FILE; each N adds a size of chain. */
#include "class/memory.h"
#include "printing.h"
#include "record.h"
#include "scenes.h"
#include "trace/guard.h"
#include "watchdog.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SOLUTIONS = 1000 };

static void examine_objects(void *context)
{
    static const int sizes[] = {4, 5, 8};

    (void)context;
    examine_end();
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        examine_making(sizes[i]);
    examine_twins(4);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        examine_messages(sizes[i]);
}

static void record_functions(void)
{
    const Function *function;

    for (int i = 0; (function = code_function_at(i)) != NULL; i++) {
        if (!code_is_students(function))
            continue;
        record_scene("\"function\",%d", i);
        record_text("name", function->name);
        record_field("lines", "[%d,%d]", function->first_line, function->last_line);
        record_end_scene();
    }
}

static void examine_class(char **extra_sizes)
{
    record_functions();
    guard_enter(examine_objects, NULL);
    for (; *extra_sizes != NULL; extra_sizes++)
        examine_chain("chain", &class_kind, (int)strtol(*extra_sizes, NULL, 10), MOST_SOLUTIONS);
    for (int size = 4; size <= 8; size++)
        examine_chain("chain", &class_kind, size, MOST_SOLUTIONS);
    examine_chain("chain", &class_kind, 10, 5);
    examine_cost(8);
    examine_leaks(5);
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return EXAMINER_TROUBLE;
    memory_watch(record_fault);
    printing_silence();
    watchdog_start();
    record_open(argv[1]);
    if (strcmp(argv[2], "class") == 0) {
        examine_class(argv + 3);
    } else if (strcmp(argv[2], "lesson") == 0) {
        examine_chain("sentinel", &sentinel_kind, 8, MOST_SOLUTIONS);
        examine_chain("null", &null_kind, 8, MOST_SOLUTIONS);
    } else if (argc > 3) {
        list_messages((int)strtol(argv[3], NULL, 10));
    }
    record_close();
}
