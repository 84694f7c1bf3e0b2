#include "crashes.h"

#include <signal.h>

/* The shell exits with these when it cannot start a command. */
enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127 };

#define OUT_OF_MEMORY "MemoryError$|^bad_alloc$"

/* The manual has this table too. Any other exception is the program's own fault. */
static const struct {
    Crash crash;
    const char *names;
} exceptions[] = {
    {ON_PURPOSE, "^(AssertionError|Exception|RuntimeException|Error)$"},
    {CANNOT_PARSE, "^(ValueError|EOFError|StopIteration|UnicodeDecodeError|invalid_argument|"
                   "InvalidOperation|(NumberFormat|InputMismatch|NoSuchElement)Exception)$"},
    {BAD_INDEX, "^(IndexError|out_of_range|.*IndexOutOfBoundsException)$"},
    {RAN_OUT, "^((Recursion|StackOverflow|Overflow|Range)Error|NegativeArraySizeException)$"},
    {RAN_OUT, OUT_OF_MEMORY},
};

/* Python names it after its trace, and Java and Node before theirs. NULL if there is no trace. */
static const char *exception_in_trace(List said)
{
    const char *line = NULL;
    const int trace = place_of_match(said, "^[ \t]+at ");
    for (int i = 0; i < trace && trace < said.count; i++)
        if (matches(said.at[i], "^(Exception in thread |[A-Za-z]*Error([: ]|$))"))
            line = without(said.at[i], "^Exception in thread \"[^\"]*\" ");
    bool is_in_trace = false;
    for (int i = 0; i < said.count; i++) {
        if (is_in_trace && !starts_with(said.at[i], " "))
            line = said.at[i];
        is_in_trace =
            starts_with(said.at[i], "  File \"") || (is_in_trace && starts_with(said.at[i], " "));
    }
    return line ? without(without(line, "[: ].*"), "^.*\\.") : NULL;
}

/* As a shell would give it. */
static int exit_code_of(Run run)
{
    return run.ending == SIGNALLED ? 128 + run.code : run.code;
}

/* Its name, or NULL. C++ names it and aborts. One that ends a second thread leaves the exit code at
 * 0. */
static const char *uncaught_exception(Run run, List said)
{
    const char *const in_cpp = "^(terminate called after .* of '|libc.* of type )std::([a-z_]+)";
    if (exit_code_of(run) == 128 + SIGABRT)
        return first_match(said, in_cpp) ? rewritten(first_match(said, in_cpp), in_cpp, "\\2")
                                         : NULL;
    const bool has_failed = run.code != 0 || first_match(said, "^Exception in thread ");
    return run.ending == EXITED && has_failed ? exception_in_trace(said) : NULL;
}

bool was_refused_memory(const Program *program, Run run, List said)
{
    const char *const name = uncaught_exception(run, said);
    const bool ends_so = !program->starved_exit || exit_code_of(run) == program->starved_exit;
    return (name && matches(name, OUT_OF_MEMORY)) ||
           (program->starved && ends_so && first_match(said, program->starved));
}

Crash crash_of(Call call)
{
    const int code = call.run.code;
    if (call.run.ending != EXITED && call.run.ending != SIGNALLED)
        return call.run.ending == UNSTARTED ? OWN_FAULT : RAN_OUT;
    const char *const name = uncaught_exception(call.run, call.said);
    for (int i = 0; i < LENGTH(exceptions) && name; i++)
        if (matches(name, exceptions[i].names))
            return exceptions[i].crash;
    if (call.run.ending == EXITED)
        return name || code == CANNOT_EXECUTE || code == NOT_FOUND ? OWN_FAULT : NO_CRASH;
    if (code == SIGABRT)
        return ON_PURPOSE;
    if (code == SIGSEGV || code == SIGBUS)
        return BAD_ADDRESS;
    return code == SIGILL || code == SIGTRAP ? RAN_OUT : OWN_FAULT;
}
