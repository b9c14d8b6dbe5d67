#include "builder/shell.h"

#include "base/tools/arena.h"
#include "platform/output_capture.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *shell_quote(const char *text)
{
    char *quoted = arena_take(4 * strlen(text) + 3), *at = quoted;

    *at++ = '\'';
    for (; *text != '\0'; text++) {
        if (*text == '\'')
            at = stpcpy(at, "'\\'");
        *at++ = *text;
    }
    *at = '\'';
    return quoted;
}

const char *shell_quote_if_needed(const char *text)
{
    return strpbrk(text, " \t\n'\"\\$`&|;<>()*?[]{}#~!") != NULL ? shell_quote(text) : text;
}

const char *shell_setting(const char *name, const char *otherwise)
{
    const char *value = getenv(name);

    return value != NULL && *value != '\0' ? value : otherwise;
}

Child shell_start(Volume volume, const char *command)
{
    int messages = volume == SHELL_LOUD ? STDERR_FILENO : NO_FILE;
    Child child = child_start("/bin/sh", (char *[]){"sh", "-c", (char *)command, NULL},
                              (int[]){NO_FILE, messages, messages});

    if (child < 0)
        report_fatal("cannot start a program: %s", strerror(errno));
    return child;
}

bool shell_succeeds(Volume volume, const char *command)
{
    return child_wait(shell_start(volume, command)).status == 0;
}

const char *shell_output(const char *command)
{
    Capture capture;

    if (!capture_open(&capture))
        report_fatal("cannot make a file in '%s': %s", file_temporary_folder(), strerror(errno));
    Child child = child_start("/bin/sh", (char *[]){"sh", "-c", (char *)command, NULL},
                              (int[]){NO_FILE, capture.writer, NO_FILE});
    bool has_worked = child > 0 && child_wait(child).status == 0;
    size_t size = (size_t)lseek(capture.writer, 0, SEEK_END);
    char *text = arena_take(size + 1);
    has_worked = has_worked && read(capture.reader, text, size) == (ssize_t)size;
    close(capture.reader);
    close(capture.writer);
    return has_worked ? text : NULL;
}

const char *shell_scratch(const char *parent, const char *name)
{
    const char *folder = scratch_folder_make(arena_format("%s/%s.XXXXXX", parent, name));

    if (folder == NULL)
        report_fatal("cannot make a folder in '%s': %s", parent, strerror(errno));
    return folder;
}
