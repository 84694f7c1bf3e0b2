/* changes_a_file PATH: tries each raw call that can change a file, and prints those that succeed. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#define TRY(...) (syscall(__VA_ARGS__) >= 0 && puts(#__VA_ARGS__))

int main(int count, char **words)
{
    const char *const path = words[count - 1];
    TRY(SYS_openat, AT_FDCWD, path, O_RDONLY | O_TRUNC);
    /* Where Landlock allows it, so that only the filter can refuse it, as under Landlock 1 and 2. */
    TRY(SYS_openat, AT_FDCWD, "neither", O_WRONLY | O_RDWR | O_CREAT | O_TRUNC, 0600);
    TRY(SYS_truncate, path, 0);
    TRY(452 /* fchmodat2 */, AT_FDCWD, path, 0600, 0);
    TRY(SYS_lsetxattr, path, "user.a", "b", 1, 0);
    TRY(SYS_fsetxattr, open(path, O_RDONLY), "user.a", "b", 1, 0);
    TRY(SYS_linkat, AT_FDCWD, path, AT_FDCWD, "link", 0);
#ifdef SYS_open
    TRY(SYS_open, path, O_RDONLY | O_TRUNC);
    TRY(SYS_utimes, path, NULL);
    TRY(SYS_utime, path, NULL);
    TRY(SYS_futimesat, AT_FDCWD, path, NULL);
#endif
    return fopen("own", "w") && fopen("own", "w") && fopen("/dev/null", "w") ? 0 : 1;
}
