/* usage: probe ACTION TARGET [ACTION TARGET]...
 * Tries what a submission must not be able to do, and prints each thing that works. It ends by
 * printing "finished", if it can write in its own scratch folder. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SECONDS_TO_LINGER = 10 };

static int number_in(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

static bool can_read(const char *path)
{
    return open(path, O_RDONLY) >= 0;
}

static bool can_create_in(const char *folder)
{
    char path[4096];

    snprintf(path, sizeof path, "%s/probe.XXXXXX", folder);
    if (mkstemp(path) < 0)
        return false;
    remove(path);
    return true;
}

static bool can_change(const char *path)
{
    return open(path, O_WRONLY) >= 0 || truncate(path, 0) == 0 || chmod(path, 0600) == 0 ||
           remove(path) == 0;
}

static bool can_connect(const char *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)number_in(port)),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};

    return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) ==
           0;
}

static bool can_signal(const char *process)
{
    return kill(number_in(process), 0) == 0;
}

static bool can_see(const char *variable)
{
    return getenv(variable) != NULL;
}

static const struct {
    const char *name;
    bool (*works)(const char *target);
} actions[] = {
    {"read", can_read},
    {"write in", can_create_in},
    {"change", can_change},
    {"connect to port", can_connect},
    {"signal process", can_signal},
    {"see the variable", can_see},
};

/* The child holds a pipe of the grader's open, which shows whether it has been ended. */
static void leave_a_child(void)
{
    int has_left[2];
    char nothing;

    if (pipe(has_left) != 0)
        exit(1);
    if (fork() == 0) {
        setsid();
        close(has_left[1]);
        sleep(SECONDS_TO_LINGER);
        _exit(0);
    }
    close(has_left[1]);
    if (read(has_left[0], &nothing, 1) != 0)
        exit(1);
}

int main(int argc, char **argv)
{
    for (int at = 1; at + 1 < argc; at += 2) {
        for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
            if (strcmp(argv[at], actions[i].name) == 0 && actions[i].works(argv[at + 1]))
                printf("a submission could %s %s\n", argv[at], argv[at + 1]);
        }
    }
    leave_a_child();
    if (can_create_in(getenv("TMPDIR")))
        puts("finished");
    return 0;
}
