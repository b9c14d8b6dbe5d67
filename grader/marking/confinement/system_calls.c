/* The system calls that a compiler or a student's program may make. These kinds are left out:
 *
 *   sockets and IPC                     so it has no network, and no way to a desktop's services
 *   setsid and setpgid                  so killing its process group ends all that it has started
 *   chmod, chown, truncate, utime...    since Landlock does not guard what they change
 *   links                               so nothing in a scratch folder leads out of it
 *   signals and limits for others       so it cannot disturb the grader, or another run */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for the CLONE_ flags */
#include "system_calls.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__AARCH64EL__)
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#else
#error "the filter is written for x86-64 and arm64"
#endif

/* clang-format off */
static const int harmless[] = {
    /* Open files */
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    SYS_flock, SYS_getdents64, SYS_ppoll, SYS_pselect6,
    /* Paths */
    SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_readlinkat, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_umask,
    /* Memory */
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync,
    /* Its own processes and threads */
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_sched_yield, SYS_prctl, SYS_personality, SYS_setrlimit,
    /* Signals that it gets */
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
    /* Time */
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_setitimer, SYS_getitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_delete, SYS_times,
    /* Questions */
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getrlimit, SYS_getrusage, SYS_getrandom, SYS_sched_getaffinity, SYS_sysinfo,
    SYS_uname,
#ifdef __x86_64__
    /* Older forms of the same, which arm64 does not have */
    SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_stat, SYS_lstat, SYS_access, SYS_readlink,
    SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_fork, SYS_vfork, SYS_arch_prctl,
    SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp,
#endif
};
/* clang-format on */

static struct sock_filter filter[BPF_MAXINSNS];
static unsigned short length;

static void add(uint16_t operation, uint32_t value)
{
    filter[length++] = (struct sock_filter)BPF_STMT(operation, value);
}

static void load(size_t offset)
{
    add(BPF_LD | BPF_W | BPF_ABS, (uint32_t)offset);
}

static void skip_unless_equal(uint32_t value, uint8_t instructions)
{
    filter[length++] =
        (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, instructions);
}

/* The filter has loaded the call's number before each of these two, and has it after. */

static void allow(int call)
{
    skip_unless_equal((uint32_t)call, 1);
    add(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
}

/* Allows the call if (argument & mask) == value. The kernel reads no more than 32 bits of these. */
static void allow_if(int call, size_t argument, int mask, int value)
{
    skip_unless_equal((uint32_t)call, 5);
    load(offsetof(struct seccomp_data, args) + argument * sizeof(uint64_t));
    add(BPF_ALU | BPF_AND | BPF_K, (uint32_t)mask);
    allow(value);
    load(offsetof(struct seccomp_data, nr));
}

/* O_TRUNC empties a file even if it is opened only for reading, and Landlock would allow that. */
static void allow_opening(int call, size_t flags)
{
    allow_if(call, flags, O_TRUNC, 0);
    allow_if(call, flags, O_ACCMODE, O_WRONLY);
    allow_if(call, flags, O_ACCMODE, O_RDWR);
}

static void allow_with_care(void)
{
    enum { ALL_BITS = -1 };
    const int namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET |
                           CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;

    allow_opening(SYS_openat, 2);
#ifdef __x86_64__
    allow_opening(SYS_open, 1);
#endif
    allow_if(SYS_clone, 0, namespaces | CLONE_PARENT, 0);
    allow_if(SYS_prlimit64, 0, ALL_BITS, 0); /* its own */
    /* A filter cannot know a child's number, so it may signal the first process or the group. */
    allow_if(SYS_kill, 0, ALL_BITS, 0);
    allow_if(SYS_kill, 0, ALL_BITS, getpid());
    allow_if(SYS_tkill, 0, ALL_BITS, getpid());
    allow_if(SYS_tgkill, 0, ALL_BITS, getpid());
    /* The next command is F_SETOWN, which would send signals to any process. */
    for (int command = F_DUPFD; command <= F_SETLKW; command++)
        allow_if(SYS_fcntl, 1, ALL_BITS, command);
    allow_if(SYS_fcntl, 1, ALL_BITS, F_DUPFD_CLOEXEC);
}

bool limit_system_calls(void)
{
    /* Another architecture has other numbers for its calls. */
    load(offsetof(struct seccomp_data, arch));
    skip_unless_equal(ARCHITECTURE, 1);
    add(BPF_JMP | BPF_JA, 1);
    add(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS);

    load(offsetof(struct seccomp_data, nr));
    allow_with_care();
    for (size_t i = 0; i < sizeof harmless / sizeof *harmless; i++)
        allow(harmless[i]);
    add(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS);
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){length, filter}) == 0;
}
