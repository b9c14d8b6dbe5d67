#define _DARWIN_C_SOURCE 1 /* NOLINT(bugprone-reserved-identifier): for mkdtemp */
#include "builder/shell.h"

#include "base/tools/arena.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const int endings[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};
static const char *scratch;
static volatile sig_atomic_t ending_signal, latest_child, leaves_interrupts;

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

const char *shell_setting(const char *name, const char *otherwise)
{
    const char *value = getenv(name);

    return value != NULL && *value != '\0' ? value : otherwise;
}

pid_t shell_fork(void)
{
    fflush(NULL);
    pid_t child = fork();

    if (child < 0)
        report_fatal("cannot start a program: %s", strerror(errno));
    if (child == 0)
        signal(SIGPIPE, SIG_DFL);
    latest_child = child;
    return child;
}

pid_t shell_start(Volume volume, const char *command)
{
    pid_t child = shell_fork();

    if (child > 0)
        return child;
    int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    if (volume == SHELL_QUIET)
        dup2(nothing, STDERR_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(STATUS_TROUBLE);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void shell_remove(const char *folder)
{
    nftw(folder, remove_one, 4, FTW_DEPTH | FTW_PHYS);
}

/* A tool that is still at work could put a file back. */
static void remove_scratch(void)
{
    while (wait(NULL) > 0)
        continue;
    shell_remove(scratch);
}

int shell_wait(pid_t child)
{
    int status;

    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR)
            report_fatal("cannot wait for a program: %s", strerror(errno));
    }
    latest_child = 0;
    if (ending_signal != 0) {
        remove_scratch();
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    return status;
}

bool shell_succeeds(Volume volume, const char *command)
{
    return shell_wait(shell_start(volume, command)) == 0;
}

/* A second signal insists. */
static void on_ending(int signal_number)
{
    if (leaves_interrupts && (signal_number == SIGINT || signal_number == SIGQUIT))
        return;
    if (latest_child > 0)
        kill(latest_child, ending_signal != 0 ? SIGKILL : signal_number);
    ending_signal = signal_number;
}

void shell_leave_interrupts(void)
{
    leaves_interrupts = true;
}

const char *shell_scratch(const char *parent, const char *name)
{
    struct sigaction action = {.sa_handler = on_ending, .sa_flags = SA_RESTART}, earlier;

    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        if (sigaction(endings[i], NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN)
            sigaction(endings[i], &action, NULL);
    }
    signal(SIGCHLD, SIG_DFL);
    scratch = mkdtemp(arena_format("%s/%s.XXXXXX", parent, name));
    if (scratch == NULL)
        report_fatal("cannot make a folder in '%s': %s", parent, strerror(errno));
    atexit(remove_scratch);
    return scratch;
}
