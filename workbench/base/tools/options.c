#include "base/tools/options.h"

#include "base/tools/report.h"
#include "platform/platform.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* "-1" is a bad N rather than a bad option, and "-" is standard input. */
static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0' && !isdigit((unsigned char)word[1]);
}

static const Option *find_option(const Option *options, const char *word, const char *command)
{
    size_t length = strcspn(word, "=");

    for (const Option *option = options; option->name != NULL; option++) {
        if (strlen(option->name) == length && strncmp(option->name, word, length) == 0)
            return option;
    }
    report_fatal("unknown option '%s'; `queens %s --help` lists the options", word, command);
}

bool options_is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

void options_begin(int argc, char **argv, const char *help)
{
    process_survive_closed_pipes(); /* report_finish forgives that failed write */
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (options_is_help(argv[i])) {
            fputs(help, stdout);
            exit(report_finish(stdout, STATUS_YES));
        }
    }
}

int options_read(int argc, char **argv, const Option *options)
{
    bool options_ended = false;
    int operands = 0;

    for (int i = 1; i < argc; i++) {
        if (options_ended || !is_option(argv[i])) {
            argv[++operands] = argv[i];
            continue;
        }
        if (strcmp(argv[i], "--") == 0) {
            options_ended = true;
            continue;
        }
        const Option *option = find_option(options, argv[i], argv[0]);
        const char *equals = strchr(argv[i], '=');
        if (option->flag != NULL && equals != NULL)
            report_fatal("%s takes no value, but was given '%s'", option->name, equals + 1);
        else if (option->flag != NULL)
            *option->flag = true;
        else if (equals != NULL)
            *option->value = equals + 1;
        else if (i + 1 < argc)
            *option->value = argv[++i];
        else
            report_fatal("%s needs a value; see `queens %s --help`", option->name, argv[0]);
    }
    return operands;
}

bool options_have_operand(int argc, char **argv, const Option *options,
                          bool (*test)(const char *word))
{
    for (int i = 1; i < argc; i++) {
        if (is_option(argv[i]))
            i += find_option(options, argv[i], argv[0])->flag == NULL &&
                 strchr(argv[i], '=') == NULL;
        else if (test(argv[i]))
            return true;
    }
    return false;
}

const char *options_read_with_size(int argc, char **argv, const Option *options,
                                   const char *default_size)
{
    int operands = options_read(argc, argv, options);

    if (operands > 1)
        report_fatal("%s takes one N, but was given '%s' and '%s'", argv[0], argv[1], argv[2]);
    return operands == 1 ? argv[1] : default_size;
}

bool options_is_number(const char *text, uint64_t *number)
{
    if (*text == '\0' || text[strspn(text, "0123456789")] != '\0')
        return false;
    *number = strtoumax(text, NULL, 10);
    return true;
}

uint64_t options_number(const char *name, const char *text, uint64_t largest)
{
    uint64_t number;

    if (!options_is_number(text, &number) || number < 1 || number > largest)
        report_fatal("%s must be a whole number from 1 to %" PRIu64 ", not '%s'", name, largest,
                     text);
    return number;
}

size_t options_choice(const char *what, const char *text, const char *(*name_at)(size_t index))
{
    char choices[256] = "";

    for (size_t i = 0; name_at(i) != NULL; i++) {
        if (strcmp(name_at(i), text) == 0)
            return i;
        const char *joint = i == 0 ? "" : name_at(i + 1) == NULL ? " or " : ", ";
        size_t used = strlen(choices);
        snprintf(choices + used, sizeof choices - used, "%s%s", joint, name_at(i));
    }
    report_fatal("unknown %s '%s'; choose %s", what, text, choices);
}
