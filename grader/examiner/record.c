#include "record.h"

#include "base/json.h"
#include "platform/output_capture.h"
#include "queens/tracer/selector.h"

#include <stdarg.h>
#include <stdlib.h>

static FILE *out;
static bool has_fields;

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
    fputs("]\t{", out);
    va_end(arguments);
    has_fields = false;
}

void record_field(const char *name, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    fprintf(out, "%s\"%s\":", has_fields ? "," : "", name);
    vfprintf(out, format, arguments);
    va_end(arguments);
    has_fields = true;
}

void record_text(const char *name, const char *text)
{
    record_field(name, "%s", "");
    json_write_string(text, out);
}

void record_flag(const char *name, bool value)
{
    record_field(name, "%s", value ? "true" : "false");
}

/* As "Rook_canAttack", or for one of the lesson's as "src/Queen_canAttack". */
static void write_function(const Function *function, bool is_first)
{
    char name[256];

    snprintf(name, sizeof name, "%s%s",
             function == NULL || code_is_students(function) ? "" : "src/",
             function != NULL ? function->name : "?");
    fputs(is_first ? "" : ",", out);
    json_write_string(name, out);
}

void record_functions_run(void)
{
    const Function *function;
    int written = 0;

    record_field("ran", "[");
    for (int i = 0; (function = code_function_at(i)) != NULL; i++) {
        if (function->has_run)
            write_function(function, written++ == 0);
    }
    fputc(']', out);
}

void record_forget_functions(void)
{
    Function *function;

    for (int i = 0; (function = code_function_at(i)) != NULL; i++)
        function->has_run = false;
}

void record_class(const Queen *object)
{
    record_text("class", object->vtable->name);
    record_field("slots", "[");
    for (Selector selector = 0; selector < SELECTOR_COUNT; selector++)
        write_function(code_function(selector_slot(object->vtable, selector)), selector == 0);
    fputc(']', out);
}

void record_end_scene(void)
{
    fputs("}\n", out);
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

    record_text("fault", kinds[fault->kind]);
    record_text("fault_text", *fault->brief != '\0' ? fault->brief : fault->text);
    record_end_scene();
    record_close();
}

void record_close(void)
{
    fputs("[\"finished\"]\t{}\n", out);
    _Exit(ferror(out) || fclose(out) != 0 ? EXAMINER_TROUBLE : 0);
}
