
/* This is added to the end of a brute force in C or C++. When scanf or cin cannot convert a word,
 * as in [1, 2], such a program goes on and prints a wrong answer. So it is ended with the exit
 * code 97 if it was still stuck at that word when it finished. A program that goes on to read the
 * word in another way is left alone, and so is one that stops at a closing word such as END.
 * Every name has a prefix, since the program's own macros still apply. */
#undef int
#undef long
#undef cin
#undef getchar

#if defined stdin || defined _GLIBCXX_IOSTREAM
#include <errno.h>
#include <stdio.h>

/* stdlib.h would bring in names, such as div, that the program may have taken for itself. */
#ifdef __cplusplus
extern "C" void _Exit(int);
#else
void _Exit(int);
#endif

static void tilings_refuse(const char *tilings_cause)
{
    fputs(tilings_cause, stderr);
    _Exit(97);
}

/* Call it after a read has failed. */
static void tilings_need_stdin(void)
{
    if (errno == EBADF)
        tilings_refuse("its stdin is closed, as after freopen of a file that is not there\n");
}

static void tilings_refuse_rest(int (*tilings_next)(void))
{
    int tilings_words = 0, tilings_digits = 0, tilings_previous = ' ';
    for (int tilings_byte = tilings_next(); tilings_byte >= 0; tilings_byte = tilings_next()) {
        tilings_words += tilings_byte > ' ' && tilings_previous <= ' ';
        tilings_digits += tilings_byte >= '0' && tilings_byte <= '9';
        tilings_previous = tilings_byte;
    }
    if (tilings_words > 1 || tilings_digits > 0)
        tilings_refuse("a number was expected, and the input has something else\n");
}

#ifndef scanf
static long tilings_stuck_at = -1; /* the place in stdin */

/* It takes the place of the library's. A format with literal text or %[ may fail on purpose. */
int scanf(const char *tilings_format, ...)
{
    __builtin_va_list tilings_targets;
    __builtin_va_start(tilings_targets, tilings_format);
    const int tilings_read = vfscanf(stdin, tilings_format, tilings_targets);
    __builtin_va_end(tilings_targets);
    if (tilings_read == EOF)
        tilings_need_stdin();
    int tilings_wanted = 0;
    for (; *tilings_format; tilings_format++) {
        if (!__builtin_strchr("%* \t\n0123456789hlLjzdiuxfegsc", *tilings_format))
            return tilings_read;
        tilings_wanted += (*tilings_format == '%') - (*tilings_format == '*');
    }
    if (tilings_read < tilings_wanted)
        tilings_stuck_at = ftell(stdin);
    return tilings_read;
}

__attribute__((destructor)) static void tilings_check_scanf(void)
{
    if (tilings_stuck_at >= 0 && tilings_stuck_at == ftell(stdin))
        tilings_refuse_rest(getchar);
}
#endif

#ifdef _GLIBCXX_IOSTREAM
/* A number that is too large for its variable makes cin fail just after its last digit. That is an
 * overflow, and stops the program as any other does. */
__attribute__((destructor)) static void tilings_check_cin()
{
    if (std::cin.fail())
        tilings_need_stdin();
    if (!std::cin.fail() || std::cin.eof())
        return;
    if (std::cin.rdbuf()->sgetc() > ' ') {
        tilings_refuse_rest([] { return std::cin.rdbuf()->sbumpc(); });
        return;
    }
    const auto tilings_last = std::cin.rdbuf()->sungetc();
    if (tilings_last >= '0' && tilings_last <= '9')
        __builtin_trap();
}
#endif
#endif
