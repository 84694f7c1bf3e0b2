/* Keeps a program that the judge has edited away from the user's files. It may write in one folder,
 * and may start threads but no command. This guards against accidents; it is no sandbox.
 * It needs Linux's Landlock, for the files, and its seccomp filters, for the rest. */
#include <errno.h>
#include <stdbool.h>

#if defined __linux__ && defined __has_include
#if __has_include(<linux/landlock.h>) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define CAN_CONFINE
#endif
#endif

#ifdef CAN_CONFINE
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/sched.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    WRITING = LANDLOCK_ACCESS_FS_WRITE_FILE,
    ANY_CHANGE = WRITING | LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                 LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_DIR |
                 LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SOCK |
                 LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_BLOCK |
                 LANDLOCK_ACCESS_FS_MAKE_SYM
};

static bool allow(long rules, const char *path, uint64_t access)
{
    const struct landlock_path_beneath_attr place = {access, open(path, O_RDONLY | O_CLOEXEC)};
    return syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &place, 0) == 0;
}

static bool confine_files(const char *folder)
{
    const struct landlock_ruleset_attr handled = {.handled_access_fs = ANY_CHANGE};
    const long rules = syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    return rules >= 0 && allow(rules, folder, ANY_CHANGE) && allow(rules, "/dev/null", WRITING) &&
           syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}

/* A filter is a short program that the kernel runs at each system call. A jump skips the first
 * number of steps if its test holds, and the second if it does not. */
#define LOAD(offset) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset)
#define ARGUMENT(number) offsetof(struct seccomp_data, args[number])
#define CALL offsetof(struct seccomp_data, nr)
#define JUMP(test, value, yes, no) BPF_JUMP(BPF_JMP | (test) | BPF_K, value, yes, no)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define REFUSE(call, error) JUMP(BPF_JEQ, call, 0, 1), FAIL(error)

/* The one execve that is allowed is told by the address of its arguments. */
static bool confine_calls(char **command)
{
    /* clang-format off */
    struct sock_filter steps[] = {
        LOAD(CALL),

        /* Landlock lets these change any file. The C library makes do without the last three. */
        REFUSE(SYS_truncate, EPERM), REFUSE(SYS_fchmod, EPERM), REFUSE(SYS_fchmodat, EPERM),
        REFUSE(SYS_fchown, EPERM), REFUSE(SYS_fchownat, EPERM), REFUSE(SYS_utimensat, EPERM),
        REFUSE(SYS_setxattr, EPERM), REFUSE(SYS_removexattr, EPERM), REFUSE(SYS_execveat, EPERM),
        REFUSE(SYS_clone3, ENOSYS), REFUSE(SYS_openat2, ENOSYS), REFUSE(SYS_io_uring_setup, ENOSYS),
#ifdef SYS_fork /* only the older processors have these */
        REFUSE(SYS_fork, EPERM), REFUSE(SYS_vfork, EPERM), REFUSE(SYS_chmod, EPERM),
        REFUSE(SYS_chown, EPERM), REFUSE(SYS_lchown, EPERM),
#endif

        /* Opening a file only to read it can still empty it. */
        JUMP(BPF_JEQ, SYS_openat, 0, 5), LOAD(ARGUMENT(2)),
        JUMP(BPF_JSET, O_WRONLY | O_RDWR, 2, 0), JUMP(BPF_JSET, O_TRUNC, 0, 1), FAIL(EPERM), ALLOW,

        JUMP(BPF_JEQ, SYS_clone, 0, 4), LOAD(ARGUMENT(0)),
        JUMP(BPF_JSET, CLONE_THREAD, 1, 0), FAIL(EPERM), ALLOW,

        JUMP(BPF_JEQ, SYS_execve, 0, 3), LOAD(ARGUMENT(1)),
        JUMP(BPF_JEQ, (uint32_t)(uintptr_t)command, 1, 0), FAIL(EPERM), ALLOW,
    };
    /* clang-format on */
    const struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

/* For a process that is about to become the command. False, with errno, if it cannot be done. */
static bool confine(const char *folder, char **command)
{
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && confine_files(folder) &&
           confine_calls(command);
}
#else
static bool confine(const char *folder, char **command)
{
    (void)folder;
    (void)command;
    errno = ENOSYS;
    return false;
}
#endif
