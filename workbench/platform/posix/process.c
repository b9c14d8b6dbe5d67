#include "posix.h"

#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void (*tidy_up)(void);

void process_survive_closed_pipes(void)
{
    signal(SIGPIPE, SIG_IGN);
}

static void on_interrupt(int signal_number)
{
    tidy_up();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

void process_on_interrupt(void (*tidy)(void))
{
    tidy_up = tidy;
    if (signal(SIGINT, on_interrupt) == SIG_IGN)
        signal(SIGINT, SIG_IGN);
}

static void on_noticed_interrupt(int signal_number)
{
    (void)signal_number;
    tidy_up();
    alarm(2);
}

void process_notice_interrupt(void (*notice)(void))
{
    struct sigaction action = {.sa_handler = on_noticed_interrupt}, earlier;

    tidy_up = notice;
    sigemptyset(&action.sa_mask);
    if (sigaction(SIGINT, NULL, &earlier) == 0 && earlier.sa_handler == SIG_DFL)
        sigaction(SIGINT, &action, NULL);
}

void process_on_fork(void (*in_parent)(void), void (*in_child)(void))
{
    pthread_atfork(NULL, in_parent, in_child);
}

void process_die(void)
{
    raise(SIGKILL);
    _exit(128 + SIGKILL); /* while a class is marked, a child process cannot signal itself */
}

int process_usable_processors(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

/* Finds a program as a shell does, and follows any links to it. */
static bool find_program(const char *name, char found[PATH_MAX])
{
    char path[PATH_MAX];

    if (strchr(name, '/') != NULL)
        return realpath(name, found) != NULL;
    for (const char *folder = getenv("PATH"); folder != NULL && *folder != '\0';) {
        int length = (int)strcspn(folder, ":");
        snprintf(path, sizeof path, "%.*s/%s", length, folder, name);
        folder += length + (folder[length] == ':');
        if (access(path, X_OK) == 0)
            return realpath(path, found) != NULL;
    }
    return false;
}

void process_become(const char *self, char **words)
{
    char path[PATH_MAX];

    if (find_program(self, path)) {
        char *name = strrchr(path, '/') + 1;
        snprintf(name, sizeof path - (size_t)(name - path), "%s", words[0]);
        execv(path, words);
    }
    execvp(words[0], words);
}
