#include "builder/flags.h"

#include "base/json.h"
#include "base/lists.h"
#include "base/tools/arena.h"
#include "builder/shell.h"

#include <string.h>

#define WARNINGS "-std=c11 -Wall -Wextra -Isrc"
#define CLASS_RULES                                                                                \
    "-Wno-unused-parameter -Werror=implicit-function-declaration -Werror=return-type"

/* gcc 14 refuses these by itself. A verdict must not depend on the compiler. */
#define GRADED_RULES                                                                               \
    "-Wno-error -Werror=incompatible-pointer-types -Werror=int-conversion -Werror=implicit-int"
#define CLANG_AS_GCC                                                                               \
    "-Wno-error=incompatible-pointer-types-discards-qualifiers -Werror=unicode-whitespace"

static const char *typed = "", *typed_to_compile = "", *typed_to_link = "";

bool flags_is_dialect(const char *word)
{
    return strncmp(word, "-std=", strlen("-std=")) == 0 ||
           list_has("-fms-extensions -fplan9-extensions -fcommon -fsigned-char -funsigned-char "
                    "-fwrapv",
                    ' ', word);
}

int flags_take_typed(int argc, char **argv)
{
    int kept = 0, at = 0;

    for (; at < argc && strcmp(argv[at], "--") != 0; at++) {
        const char *word = argv[at];
        bool has_letter = word[0] == '-' && word[1] != '\0' && strchr("IDUlL", word[1]) != NULL;
        if (!has_letter && !flags_is_dialect(word)) {
            argv[kept++] = argv[at];
            continue;
        }
        if (word[2] == '\0' && (at + 1 == argc || strcmp(argv[at + 1], "--") == 0))
            report_fatal("%s needs a value, as it does for a compiler", word);
        const char *flag =
            shell_quote(word[2] == '\0' ? arena_format("%s%s", word, argv[++at]) : word);
        const char **list = strchr("lL", word[1]) != NULL ? &typed_to_link : &typed_to_compile;
        *list = arena_format("%s %s", *list, flag);
        typed = arena_format("%s %s", typed, flag);
    }
    while (at < argc)
        argv[kept++] = argv[at++];
    argv[kept] = NULL;
    return kept;
}

const char *flags_typed(void)
{
    return typed + (*typed == ' ');
}

static const char *compiler(const char *before, const char *after)
{
    return arena_format("%s %s %s %s", shell_setting("CC", "cc"), before,
                        shell_setting("CFLAGS", ""), after);
}

static const char *with_warnings(const char *after)
{
    return compiler(arena_format(WARNINGS " %s", shell_setting("CPPFLAGS", "")), after);
}

const char *flags_for_lesson(void)
{
    return with_warnings("-Iworkbench -D_XOPEN_SOURCE=700");
}

const char *flags_for_class(void)
{
    return with_warnings(CLASS_RULES);
}

/* With make's PROGRAM=, the program is in the project and may use the lesson. */
const char *flags_for_program(void)
{
    const char *ours = *shell_setting("PROGRAM", "") != '\0' ? "-Isrc -Wall" : "";

    return compiler(
        "", arena_format("%s %s %s", typed_to_compile, ours, shell_setting("CPPFLAGS", "")));
}

const char *flags_for_watcher(void)
{
    return compiler("", "-std=gnu11 -D_XOPEN_SOURCE=700 -w -g0 -pipe -fno-sanitize=all -fno-lto "
                        "-fno-asynchronous-unwind-tables");
}

const char *flags_to_link(void)
{
    return compiler("", arena_format("%s -pthread", shell_setting("LDFLAGS", "")));
}

const char *flags_libraries(void)
{
    return arena_format("%s %s -lm", typed_to_link, shell_setting("LDLIBS", ""));
}

const char *flags_to_sanitize(void)
{
    return shell_setting("SANITIZE", "-fsanitize=address -fno-common");
}

int flags_print_for_grader(void)
{
    static Facts facts;
    const char *version = shell_output(compiler("", "--version"));
    bool is_clang = version != NULL && strstr(version, "clang") != NULL;

    facts_add_name(&facts, "compile",
                   with_warnings(is_clang ? CLASS_RULES " " GRADED_RULES " " CLANG_AS_GCC
                                          : CLASS_RULES " " GRADED_RULES));
    facts_add_name(&facts, "declare_posix", FLAGS_POSIX);
    /* With a little optimisation, the compiler sees more to warn of. */
    facts_add_name(&facts, "warn",
                   "-Wno-missing-field-initializers -Wfloat-conversion -Wshadow "
                   "-Wimplicit-fallthrough -O1");
    facts_add_name(&facts, "list_variables", "-w -O1 -fno-pic -fno-common");
    facts_add_name(&facts, "run_unwatched", FLAGS_COPY " -g");
    facts_add_name(&facts, "sanitize", flags_to_sanitize());
    facts_add_name(&facts, "link", flags_to_link());
    facts_add_name(&facts, "add_libraries", flags_libraries());
    json_write(facts_all(&facts, ""), stdout);
    return report_finish(stdout, STATUS_YES);
}
