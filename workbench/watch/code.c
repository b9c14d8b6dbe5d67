#include "watch/code.h"

#include "util/array.h"

#include <stdio.h>
#include <string.h>

extern Mark watched_code_queen[], watched_code_sentinel[], watched_code_queen_null[],
    watched_code_class[];

static Function *functions;
static size_t count, capacity;

static void add_functions(Mark *mark)
{
    bool is_students = mark == watched_code_class;

    for (; mark->address != 0; mark++) {
        const char *slash = strrchr(mark->file, '/');
        Function function = {.name = mark->function,
                             .file = slash != NULL ? slash + 1 : mark->file,
                             .is_students = is_students,
                             .first_line = mark->line,
                             .marks = mark};

        for (; mark->function != NULL; mark++) {
            if (mark->line > function.last_line && mark->file == function.marks->file)
                function.last_line = mark->line;
        }
        function.end = mark;
        functions = array_make_room(functions, count, &capacity, sizeof function);
        functions[count++] = function;
    }
}

const Function *code_function_at(int index)
{
    if (count == 0) {
        add_functions(watched_code_class);
        add_functions(watched_code_queen);
        add_functions(watched_code_sentinel);
        add_functions(watched_code_queen_null);
    }
    return (size_t)index < count ? &functions[index] : NULL;
}

bool code_has_students_class(void)
{
    return watched_code_class[0].address != 0;
}

const Function *code_function(uintptr_t address)
{
    const Function *function;

    for (int i = 0; (function = code_function_at(i)) != NULL; i++) {
        if (address >= function->marks->address && address < function->end->address)
            return function;
    }
    return NULL;
}

Place code_place(uintptr_t address)
{
    const Function *function = code_function(address);

    if (function == NULL)
        return (Place){NULL, 0};
    const Mark *mark = function->marks;
    while (mark[1].address <= address)
        mark++;
    return (Place){function, mark->file == function->marks->file ? mark->line : 0};
}

Place code_caller(uintptr_t return_address)
{
    return code_place(return_address - 1);
}

Trail code_take_trail(const Function *function)
{
    Trail trail = {function, 0};

    if (function == NULL)
        return trail;
    for (Mark *mark = function->marks; mark < function->end; mark++) {
        unsigned bit = (unsigned)(mark->line - function->first_line);
        if (mark->ran && bit < 64 && mark->file == function->marks->file)
            trail.lines |= UINT64_C(1) << bit;
        mark->ran = false;
    }
    return trail;
}

PlaceName code_describe(Place place)
{
    const Function *function = place.function;
    PlaceName name = {""};

    if (function != NULL && place.line > 0)
        snprintf(name.text, sizeof name.text, " in %s, at %s:%d", function->name, function->file,
                 place.line);
    else if (function != NULL)
        snprintf(name.text, sizeof name.text, " in %s", function->name);
    return name;
}
