/* Checks what scanf and its relatives have stored. All of them end in vfscanf. */
#include "marks.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier) */

int __real_vfscanf(FILE *in, const char *format, va_list targets);
size_t __real_strlen(const char *text);

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* `length` is the conversion's size modifier, such as "ll", and what follows it. */
static size_t stored_size(const void *target, long width, const char *length, char letter)
{
    if (letter == 's' || letter == '[')
        return __real_strlen(target) + 1;
    if (letter == 'c')
        return width > 0 ? (size_t)width : 1;
    if (strchr("aefgAEFG", letter) != NULL)
        return *length == 'L'   ? sizeof(long double)
               : *length == 'l' ? sizeof(double)
                                : sizeof(float);
    if (*length == 'h')
        return begins(length, "hh") ? sizeof(char) : sizeof(short);
    return begins(length, "ll") || *length == 'j' ? sizeof(long long) : sizeof(int);
}

/* Returns what follows the conversion at `letter`. A set may have ] as its first member. */
static const char *after_conversion(const char *letter)
{
    if (*letter != '[')
        return letter + 1;
    const char *end = strchr(letter + (letter[1] == '^' ? 3 : 2), ']');
    return end != NULL ? end + 1 : "";
}

static void check_targets(const char *format, int stored, va_list targets)
{
    while (stored > 0 && (format = strchr(format, '%')) != NULL) {
        bool is_skipped = *++format == '*';
        char *length;
        long width = strtol(format + is_skipped, &length, 10);
        const char *letter = length + strspn(length, "hljztL");
        if (*letter == '$' || *letter == 'm')
            return;
        if (!is_skipped && *letter != '%') {
            void *target = va_arg(targets, void *);
            marks_check_write(target, stored_size(target, width, length, *letter));
            stored -= *letter != 'n';
        }
        format = after_conversion(letter);
    }
}

int __wrap_vfscanf(FILE *in, const char *format, va_list targets)
{
    va_list again;

    marks_check_read(in, 1);
    va_copy(again, targets);
    int stored = __real_vfscanf(in, format, targets);
    check_targets(format, stored, again);
    va_end(again);
    return stored;
}

/* NOLINTEND(bugprone-reserved-identifier) */
