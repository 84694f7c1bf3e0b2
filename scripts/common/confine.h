/* Keeps a program that the judge has edited away from the user's files. It may write in one folder,
 * and may start threads but no command. This guards against accidents; it is no sandbox.
 * It needs Linux's Landlock, for the files, and its seccomp filters, for the rest. */
#include <errno.h>
#include <stdbool.h>

#if defined __linux__ && defined __has_include
#if __has_include(<linux/landlock.h>) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#if defined __x86_64__ && defined __LP64__
#define OWN_ARCH AUDIT_ARCH_X86_64
#elif defined __i386__
#define OWN_ARCH AUDIT_ARCH_I386
#elif defined __aarch64__
#define OWN_ARCH AUDIT_ARCH_AARCH64
#elif defined __riscv && defined __LP64__
#define OWN_ARCH AUDIT_ARCH_RISCV64
#elif defined __powerpc64__
#define OWN_ARCH AUDIT_ARCH_PPC64LE
#endif
#endif
#endif

#ifdef OWN_ARCH
#include <asm/unistd.h> /* the kernel's numbers of its calls, which an older C library lacks */
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/sched.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <unistd.h>

enum {
    WRITING = LANDLOCK_ACCESS_FS_WRITE_FILE,
    ANY_CHANGE = WRITING | LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                 LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_DIR |
                 LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SOCK |
                 LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_BLOCK |
                 LANDLOCK_ACCESS_FS_MAKE_SYM
};

/* The rights that Landlock gained in its versions 2 and 3: to move a file to another folder, and to
 * empty one. Older headers lack their names. */
enum { MOVING = 1 << 13, EMPTYING = 1 << 14 };

/* From Linux 5.1 on, a new call has one number on all of these processors. Those from fchmodat2 on
 * include new ways to change a file, and a C library has to make do without them on older kernels.
 * The x32 calls of x86-64 have higher numbers still. */
enum { FCHMODAT2 = 452 };

static bool allow(long rules, const char *path, uint64_t access)
{
    const struct landlock_path_beneath_attr place = {access, open(path, O_RDONLY | O_CLOEXEC)};
    return syscall(__NR_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &place, 0) == 0;
}

static bool confine_files(const char *folder)
{
    const long version =
        syscall(__NR_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    const uint64_t emptying = version >= 3 ? EMPTYING : 0;
    const uint64_t changes = ANY_CHANGE | (version >= 2 ? MOVING : 0) | emptying;
    const struct landlock_ruleset_attr handled = {.handled_access_fs = changes};
    const long rules = syscall(__NR_landlock_create_ruleset, &handled, sizeof handled, 0);
    return rules >= 0 && allow(rules, folder, changes) &&
           allow(rules, "/dev/null", WRITING | emptying) &&
           syscall(__NR_landlock_restrict_self, rules, 0) == 0;
}

/* A filter is a short program that the kernel runs at each system call. A jump skips the first
 * number of steps if its test holds, and the second if it does not. */
#define LOAD(offset) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset)
#define ARGUMENT(number) offsetof(struct seccomp_data, args[number])
#define CALL offsetof(struct seccomp_data, nr)
#define ARCH offsetof(struct seccomp_data, arch)
#define JUMP(test, value, yes, no) BPF_JUMP(BPF_JMP | (test) | BPF_K, value, yes, no)
#define KEEP_BITS(mask) BPF_STMT(BPF_ALU | BPF_AND | BPF_K, mask)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define REFUSE(value, error) JUMP(BPF_JEQ, value, 0, 1), FAIL(error)

/* Before version 3, Landlock guards a file only if it is opened for writing. O_TRUNC also empties a
 * file that is opened to be read, or with both O_WRONLY and O_RDWR, which Linux takes for neither.
 */
#define GUARD_OPENING(call, flags)                                                                 \
    JUMP(BPF_JEQ, call, 0, 6), LOAD(ARGUMENT(flags)), KEEP_BITS(O_TRUNC | O_WRONLY | O_RDWR),      \
        JUMP(BPF_JEQ, O_TRUNC, 1, 0), REFUSE(O_TRUNC | O_WRONLY | O_RDWR, EPERM), ALLOW

/* The one execve that is allowed is told by the address of its arguments. */
static bool confine_calls(char **command)
{
    /* clang-format off */
    struct sock_filter steps[] = {
        /* Under another processor's convention, the same numbers mean other calls. */
        LOAD(ARCH), JUMP(BPF_JEQ, OWN_ARCH, 1, 0), FAIL(ENOSYS),
        LOAD(CALL), JUMP(BPF_JGE, FCHMODAT2, 0, 1), FAIL(ENOSYS),

        /* Landlock lets these change any file. The C library makes do without the last three. */
        REFUSE(__NR_truncate, EPERM), REFUSE(__NR_fchmod, EPERM), REFUSE(__NR_fchmodat, EPERM),
        REFUSE(__NR_fchown, EPERM), REFUSE(__NR_fchownat, EPERM), REFUSE(__NR_utimensat, EPERM),
        REFUSE(__NR_setxattr, EPERM), REFUSE(__NR_removexattr, EPERM),
        REFUSE(__NR_lsetxattr, EPERM), REFUSE(__NR_lremovexattr, EPERM),
        REFUSE(__NR_fsetxattr, EPERM), REFUSE(__NR_fremovexattr, EPERM),
        REFUSE(__NR_execveat, EPERM), REFUSE(__NR_clone3, ENOSYS), REFUSE(__NR_openat2, ENOSYS),
        REFUSE(__NR_io_uring_setup, ENOSYS),
#ifdef __NR_fork /* only the older processors have these */
        REFUSE(__NR_fork, EPERM), REFUSE(__NR_vfork, EPERM), REFUSE(__NR_chmod, EPERM),
        REFUSE(__NR_chown, EPERM), REFUSE(__NR_lchown, EPERM), REFUSE(__NR_utimes, EPERM),
        REFUSE(__NR_futimesat, EPERM), GUARD_OPENING(__NR_open, 1),
#endif
#ifdef __NR_utime
        REFUSE(__NR_utime, EPERM),
#endif
#ifdef __NR_truncate64 /* only those of 32 bits have these */
        REFUSE(__NR_truncate64, EPERM), REFUSE(__NR_chown32, EPERM), REFUSE(__NR_lchown32, EPERM),
        REFUSE(__NR_fchown32, EPERM), REFUSE(__NR_utimensat_time64, EPERM),
#endif
        GUARD_OPENING(__NR_openat, 2),

        JUMP(BPF_JEQ, __NR_clone, 0, 4), LOAD(ARGUMENT(0)),
        JUMP(BPF_JSET, CLONE_THREAD, 1, 0), FAIL(EPERM), ALLOW,

        JUMP(BPF_JEQ, __NR_execve, 0, 3), LOAD(ARGUMENT(1)),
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
