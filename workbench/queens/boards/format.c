#include "queens/boards/format.h"

#include "base/tools/options.h"

static const Format *const formats[] = {&board_format, &grid_format, &list_format, &budd_format,
                                        NULL};

static const char *format_name(size_t index)
{
    return formats[index] != NULL ? formats[index]->name : NULL;
}

const Format *format_named(const char *name)
{
    return formats[options_choice("format", name, format_name)];
}
