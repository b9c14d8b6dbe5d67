#include "posix.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

static const char *scratch;
static volatile sig_atomic_t ending_signal, latest_child, keeps_interrupts;
static bool outlives_interrupts;

/* If it fails, it writes errno to `complaints`. Otherwise that file closes by itself. */
static _Noreturn void execute(const char *path, char **words, const int files[3], int complaints)
{
    signal(SIGPIPE, SIG_DFL);
    fcntl(complaints, F_SETFD, FD_CLOEXEC);
    for (int i = 0; i < 3; i++)
        dup2(files[i] != NO_FILE ? files[i] : open("/dev/null", O_RDWR | O_CLOEXEC), i);
    (strchr(path, '/') != NULL ? execv : execvp)(path, words);
    _exit(write(complaints, &errno, sizeof errno) > 0 ? 127 : 126);
}

Child child_start(const char *path, char **words, const int files[3])
{
    int ends[2], error = 0;

    fflush(NULL);
    if (pipe(ends) != 0)
        return -1;
    pid_t child = latest_child = fork();
    if (child == 0) {
        close(ends[0]);
        execute(path, words, files, ends[1]);
    }
    close(ends[1]);
    if (child < 0 || read(ends[0], &error, sizeof error) < 0)
        error = errno;
    close(ends[0]);
    errno = error;
    return error == 0 ? child : -1;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void scratch_folder_remove(const char *folder)
{
    nftw(folder, remove_one, 4, FTW_DEPTH | FTW_PHYS);
}

/* A child that is still at work could put a file back. A signal that was held back then ends this
 * program. */
static void remove_scratch(void)
{
    while (wait(NULL) > 0)
        continue;
    scratch_folder_remove(scratch);
    if (ending_signal == 0)
        return;
    fflush(NULL);
    signal(ending_signal, SIG_DFL);
    raise(ending_signal);
}

ChildExit child_wait(Child child)
{
    int status = SIGKILL; /* in case the child is lost */

    while (waitpid((pid_t)child, &status, 0) < 0 && errno == EINTR)
        continue;
    latest_child = 0;
    if (ending_signal != 0 && !(outlives_interrupts && child_was_interrupted()))
        remove_scratch();
    if (WIFEXITED(status))
        return (ChildExit){.status = WEXITSTATUS(status)};
    int cause = WTERMSIG(status);
    return (ChildExit){128 + cause, strsignal(cause), cause == SIGXCPU || cause == SIGKILL,
                       cause == SIGPIPE};
}

void child_kill(Child child)
{
    kill((pid_t)child, SIGKILL);
}

void child_prepare_for_watching(void)
{
    struct rlimit stack;

#ifdef __linux__
    personality((unsigned long)personality(0xFFFFFFFF) | ADDR_NO_RANDOMIZE);
#endif
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur == RLIM_INFINITY)
        return;
    stack.rlim_cur = stack.rlim_cur < stack.rlim_max / 4 ? 4 * stack.rlim_cur : stack.rlim_max;
    setrlimit(RLIMIT_STACK, &stack);
}

/* On some kernels, the sanitizer dies as it starts in some of its runs. On some Macs it spins for
 * ever, every time. A start takes about a hundredth of the second that it is given here. */
bool child_starts_with_sanitizer(const char *path)
{
    enum { TRIES = 5 };
    static char script[] = "ulimit -c 0; ulimit -t 1; " SANITIZER_TRIAL "=1 exec \"$0\"";
    ChildExit end = {.status = 1};

    setenv("MallocNanoZone", "0", 1); /* or on macOS it begins with a warning about malloc */
    for (int i = 0; i < TRIES && end.status != 0 && !end.is_out_of_time; i++) {
        Child child = child_start("/bin/sh", (char *[]){"sh", "-c", script, (char *)path, NULL},
                                  (int[]){NO_FILE, NO_FILE, NO_FILE});
        if (child > 0)
            end = child_wait(child);
    }
    return end.status == 0;
}

void child_outlive_interrupts(void)
{
    outlives_interrupts = true;
}

bool child_was_interrupted(void)
{
    return ending_signal == SIGINT;
}

void child_keep_interrupts(void)
{
    keeps_interrupts = true;
}

int child_try(int (*action)(int argc, char **argv), int argc, char **argv, int seconds)
{
    pid_t child = fork();

    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
        exit(action(argc, argv));
    }
    if (child < 0)
        return -1;
    ChildExit end = child_wait(child);
    return end.signal_name == NULL ? end.status : -1;
}

/* A second signal insists. */
static void on_ending(int signal_number)
{
    if (keeps_interrupts && (signal_number == SIGINT || signal_number == SIGQUIT))
        return;
    if (latest_child > 0)
        kill(latest_child, ending_signal != 0 ? SIGKILL : signal_number);
    ending_signal = signal_number;
}

const char *scratch_folder_make(char *pattern)
{
    static const int signals[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_ending, .sa_flags = SA_RESTART}, earlier;

    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        if (sigaction(signals[i], NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
    signal(SIGCHLD, SIG_DFL);
    scratch = mkdtemp(pattern);
    if (scratch != NULL)
        atexit(remove_scratch);
    return scratch;
}
