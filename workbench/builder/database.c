#include "builder/database.h"

#include "base/lists.h"
#include "base/tools/arena.h"
#include "base/utf8.h"
#include "builder/files.h"
#include "builder/flags.h"
#include "builder/shell.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Argument {
    const char *text;
    struct Argument *next;
} Argument;

/* One file's command. */
typedef struct Compilation {
    const char *directory, *file;
    Argument *arguments, **end;
} Compilation;

/* `at` is just after the backslash. Returns the end of what has been written. */
static char *take_escape(const char **at, char *out)
{
    static const char letters[] = "ntrbf", meanings[] = "\n\t\r\b\f";
    const char *letter = strchr(letters, **at);

    if (**at != 'u' || strspn(*at + 1, "0123456789abcdefABCDEF") < 4) {
        *out = *(letter != NULL ? &meanings[letter - letters] : *at);
        *at += 1;
        return out + 1;
    }
    uint32_t character = (uint32_t)strtoul(arena_copy(*at + 1, 4), NULL, 16);
    *at += 5;
    *out = (char)character;
    return out + (character < 0x80 ? 1 : utf8_encode(character, out));
}

/* `at` is at a JSON string's opening quote, and moves past the closing one. NULL if there is none.
 */
static const char *take_string(const char **at)
{
    const char *end = ++*at;

    while (*end != '"' && *end != '\0')
        end += *end == '\\' && end[1] != '\0' ? 2 : 1;
    if (*end == '\0')
        return NULL;
    char *text = arena_take((size_t)(end - *at) + 1), *out = text;
    while (*at < end) {
        *out = *(*at)++;
        out = *out == '\\' ? take_escape(at, out) : out + 1;
    }
    *at = end + 1;
    return text;
}

static void add_argument(Compilation *self, const char *text)
{
    *self->end = arena_take(sizeof(Argument));
    (*self->end)->text = text;
    self->end = &(*self->end)->next;
}

/* Splits it as a shell would, and expands nothing. */
static void add_command(Compilation *self, const char *command)
{
    char *out = arena_take(strlen(command) + 1);

    while (*(command += strspn(command, " ")) != '\0') {
        add_argument(self, out);
        for (char quote = '\0'; *command != '\0' && (quote != '\0' || *command != ' '); command++) {
            if (*command == quote)
                quote = '\0';
            else if (quote == '\0' && (*command == '"' || *command == '\''))
                quote = *command;
            else if (*command == '\\' && quote != '\'' && command[1] != '\0')
                *out++ = *++command;
            else
                *out++ = *command;
        }
        out++;
    }
}

static const char *path_from(const char *directory, const char *path)
{
    return *path == '/' ? path : arena_format("%s/%s", directory, path);
}

/* Only those that change what the source means. How to optimise and warn is ours to say. */
static const char *flags_among(const Argument *word, const char *directory)
{
    static const char *const with_paths[] = {"-I",         "-iquote",  "-isystem",
                                             "-idirafter", "-include", NULL};
    const char *flags = "";

    for (; word != NULL; word = word->next) {
        const char *text = word->text;
        if (word->next != NULL &&
            list_has("-D -U -I -iquote -isystem -idirafter -include", ' ', text))
            text = arena_format("%s%s", text, (word = word->next)->text);
        if (strstr(text, "-D") == text || strstr(text, "-U") == text || flags_is_dialect(text))
            flags = arena_format("%s %s", flags, shell_quote(text));
        for (const char *const *option = with_paths; *option != NULL; option++) {
            if (strstr(text, *option) == text)
                flags = arena_format("%s %s %s", flags, *option,
                                     shell_quote(path_from(directory, text + strlen(*option))));
        }
    }
    return flags;
}

static void add_compilation(Source **list, const Compilation *self, const char *home)
{
    const char *directory = path_from(home, self->directory),
               *path = path_from(directory, self->file);
    Source *source = sources_has_suffix(path, ".c") && access(path, F_OK) == 0
                         ? sources_add_file(list, path)
                         : NULL;

    if (source != NULL)
        source->flags = flags_among(self->arguments, directory);
}

static void note_value(Compilation *self, const char *key, const char *value)
{
    if (strcmp(key, "directory") == 0)
        self->directory = value;
    else if (strcmp(key, "file") == 0)
        self->file = value;
    else if (strcmp(key, "command") == 0)
        add_command(self, value);
    else if (strcmp(key, "arguments") == 0)
        add_argument(self, value);
}

/* The file is a list of objects, whose values are strings or lists of strings. */
static Source *read_compilations(const char *path, const char *home)
{
    const char *at = files_read(path), *key = "";
    Compilation current = {".", "", NULL, &current.arguments};
    Source *list = NULL;

    while (*(at += strcspn(at, "\"}")) != '\0') {
        if (*at == '}') {
            add_compilation(&list, &current, home);
            current = (Compilation){".", "", NULL, &current.arguments};
            at++;
            continue;
        }
        const char *text = take_string(&at);
        if (text == NULL)
            report_fatal("'%s' ends in the middle of a string; make it again, or remove it", path);
        if (at[strspn(at, " \t\r\n")] == ':')
            key = text;
        else
            note_value(&current, key, text);
    }
    return list;
}

Source *database_read(const char *folder)
{
    const char *homes[] = {folder, arena_format("%s/build", folder)};

    for (int i = 0; i < 2; i++) {
        const char *path = arena_format("%s/compile_commands.json", homes[i]);
        if (access(path, R_OK) == 0)
            return read_compilations(path, homes[i]);
    }
    return NULL;
}
