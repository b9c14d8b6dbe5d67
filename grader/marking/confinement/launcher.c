/* usage: launcher landlock SCRATCH READABLE... -- COMMAND...
 *        launcher user NUMBER -- COMMAND...
 * Asks Linux to confine this process and all its children, and then runs the command. Its files
 * are limited by Landlock, or by becoming another user, and the rest by a seccomp filter. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for O_PATH */
#include "system_calls.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { STATUS_NOT_CONFINED = 125 };

/* Only the rights of Landlock's first version are used, so that every kernel does the same. What
 * later versions can forbid, the filter in system_calls.c forbids. */
enum {
    EVERY_RIGHT = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1,
    READ_FILE = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE,
    WRITE_FILE = READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE,
    READ = READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    WRITE = READ | WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR |
            LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR,
};

static void require(bool has_worked, const char *what)
{
    if (has_worked)
        return;
    fprintf(stderr, "%s: %s\n", what, strerror(errno));
    exit(STATUS_NOT_CONFINED);
}

static void allow_open_file(int rules, int file, int rights)
{
    struct stat status;

    require(fstat(file, &status) == 0, "fstat");
    struct landlock_path_beneath_attr rule = {
        .allowed_access = S_ISDIR(status.st_mode) ? rights : rights & WRITE_FILE,
        .parent_fd = file,
    };
    require(syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0,
            "Landlock refuses a rule");
}

static void allow(int rules, const char *path, int rights)
{
    int file = open(path, O_PATH);

    require(file >= 0, path);
    allow_open_file(rules, file, rights);
    close(file);
}

static void limit_files(const char *scratch, char **readable)
{
    struct landlock_ruleset_attr handled = {.handled_access_fs = EVERY_RIGHT};
    int rules = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);

    require(rules >= 0, "this kernel does not offer it");
    allow(rules, scratch, WRITE);
    allow(rules, "/dev/null", WRITE);
    /* AddressSanitizer needs this. The rest of /proc shows the arguments of other runs. */
    allow(rules, "/proc/self", READ);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        allow_open_file(rules, stream, WRITE); /* for fopen("/dev/stdout", "w") */
    for (; *readable != NULL; readable++)
        allow(rules, *readable, READ);
    require(syscall(SYS_landlock_restrict_self, rules, 0) == 0, "Landlock does not start");
    close(rules);
}

/* With the streams, which it could not open again otherwise. */
static void become_user(uid_t user)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        require(fchown(stream, user, user) == 0, "fchown");
    require(setgroups(0, NULL) == 0 && setgid(user) == 0 && setuid(user) == 0,
            "cannot become another user");
}

/* They are what makes root special. */
static void drop_capabilities(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};

    require(syscall(SYS_capset, &header, none) == 0, "capset");
}

int main(int argc, char **argv)
{
    int end = 3;

    while (end < argc && strcmp(argv[end], "--") != 0)
        end++;
    if (end + 1 >= argc) {
        fputs("the launcher is for the grader; see launcher.c\n", stderr);
        return STATUS_NOT_CONFINED;
    }
    argv[end] = NULL;
    char **command = argv + end + 1;

    require(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "prctl");
    if (strcmp(argv[1], "user") == 0)
        become_user((uid_t)strtol(argv[2], NULL, 10));
    else
        limit_files(argv[2], argv + 3);
    drop_capabilities();
    require(limit_system_calls(), "the seccomp filter does not start");
    execvp(command[0], command);
    require(false, command[0]);
}
