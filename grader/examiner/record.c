#include "record.h"

#include "base/json.h"
#include "platform/output_capture.h"
#include "queens/tracer/selector.h"

#include <stdarg.h>
#include <stdlib.h>

Facts record;
static FILE *out;

void record_open(void)
{
    out = file_from_setting("RECORD");
    if (out == NULL || fputs("[\"started\"]\t{}\n", out) < 0 || fflush(out) != 0)
        _Exit(EXAMINER_TROUBLE);
}

void record_scene(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    fputc('[', out);
    vfprintf(out, format, arguments);
    fputs("]\t", out);
    va_end(arguments);
    facts_clear(&record);
}

/* As "Rook_canAttack", or for one of the lesson's as "src/Queen_canAttack". */
static void add_function(const Function *function)
{
    char name[256];

    snprintf(name, sizeof name, "%s%s",
             function == NULL || code_is_students(function) ? "" : "src/",
             function != NULL ? function->name : "?");
    facts_add_name(&record, "", name);
}

void record_functions_run(void)
{
    const Function *function;
    size_t list = facts_open(&record, FACT_LIST, "ran");

    for (int i = 0; (function = code_function_at(i)) != NULL; i++) {
        if (function->has_run)
            add_function(function);
    }
    facts_close(&record, list);
}

void record_forget_functions(void)
{
    Function *function;

    for (int i = 0; (function = code_function_at(i)) != NULL; i++)
        function->has_run = false;
}

void record_class(const Queen *object)
{
    facts_add_name(&record, "class", object->vtable->name);
    size_t list = facts_open(&record, FACT_LIST, "slots");
    for (Selector selector = 0; selector < SELECTOR_COUNT; selector++)
        add_function(code_function(selector_slot(object->vtable, selector)));
    facts_close(&record, list);
}

void record_end_scene(void)
{
    json_write(facts_all(&record, ""), out);
    fputc('\n', out);
}

void record_fault(const Fault *fault)
{
    static const char *const kinds[] = {
        [FAULT_NO_OBJECT] = "no object",
        [FAULT_NOT_INITIALIZED] = "not initialized",
        [FAULT_EMPTY_SLOT] = "empty slot",
        [FAULT_OFF_BOARD] = "off the board",
        [FAULT_RECURSION] = "recursion",
        [FAULT_ENDLESS_LOOP] = "endless loop",
        [FAULT_CRASH] = "crash",
        [FAULT_MEMORY] = "memory",
        [FAULT_EXIT] = "exit",
    };

    facts_add_name(&record, "fault", kinds[fault->kind]);
    facts_add_name(&record, "fault_text", *fault->brief != '\0' ? fault->brief : fault->text);
    record_end_scene();
    record_close();
}

void record_close(void)
{
    fputs("[\"finished\"]\t{}\n", out);
    _Exit(ferror(out) || fclose(out) != 0 ? EXAMINER_TROUBLE : 0);
}
