/* Reads a command line. Every function here exits with a message on bad input. */
#ifndef BASE_TOOLS_OPTIONS_H
#define BASE_TOOLS_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An option sets either `flag` or `value`. A list of them ends with a NULL name. */
typedef struct Option {
    const char *name;
    bool *flag;
    const char **value;
} Option;

bool options_is_help(const char *word);

/* Every command begins with this. If help is asked for, it prints `help` and exits. */
void options_begin(int argc, char **argv, const char *help);

/* argv[0] is the command's name. Options may stand anywhere, as `--name value` or `--name=value`.
 * Moves the other words to argv[1], argv[2] and so on, and returns how many there are. */
int options_read(int argc, char **argv, const Option *options);

/* Would one of those other words pass the test? This changes nothing. */
bool options_have_operand(int argc, char **argv, const Option *options,
                          bool (*test)(const char *word));

/* As options_read, for a command whose only other word is N. Returns that word, or `default_size`.
 */
const char *options_read_with_size(int argc, char **argv, const Option *options,
                                   const char *default_size);

/* False unless `text` is all digits. A number too large to hold becomes UINT64_MAX. */
bool options_is_number(const char *text, uint64_t *number);

/* The value of the option `name`, from 1 to `largest`. */
uint64_t options_number(const char *name, const char *text, uint64_t largest);

/* Finds `text` among name_at(0), name_at(1) and so on, which end with NULL. */
size_t options_choice(const char *what, const char *text, const char *(*name_at)(size_t index));

#endif
