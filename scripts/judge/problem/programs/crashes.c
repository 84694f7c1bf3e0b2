#include "crashes.h"

#include <signal.h>

/* The shell exits with these when it cannot start a command. */
enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127 };

/* The manual has this table too. Any other exception is the program's own fault. */
static const struct {
    Crash crash;
    const char *names;
} exceptions[] = {
    {ON_PURPOSE, "^(AssertionError|Exception|RuntimeException|Error)$"},
    {CANNOT_PARSE, "^(ValueError|EOFError|StopIteration|UnicodeDecodeError|"
                   "(NumberFormat|InputMismatch|NoSuchElement)Exception)$"},
    {BAD_INDEX, "^(IndexError|.*IndexOutOfBoundsException)$"},
    {RAN_OUT, "^(Recursion|StackOverflow|(OutOf)?Memory|Overflow|Range)Error$"},
};

/* Python names it after its trace, and Java and Node before theirs. NULL if there is no trace. */
static const char *uncaught_exception(List said)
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

Crash crash_of(Call call)
{
    const int code = call.run.code;
    if (call.run.ending == SIGNALLED && code == SIGABRT)
        return ON_PURPOSE;
    if (call.run.ending == SIGNALLED)
        return code == SIGILL || code == SIGTRAP ? RAN_OUT : OWN_FAULT;
    if (call.run.ending != EXITED)
        return call.run.ending == UNSTARTED ? OWN_FAULT : RAN_OUT;

    /* An exception that ends a second thread leaves the exit code at 0. */
    const bool has_failed = code != 0 || first_match(call.said, "^Exception in thread ");
    const char *const name = has_failed ? uncaught_exception(call.said) : NULL;
    if (!name)
        return code == CANNOT_EXECUTE || code == NOT_FOUND ? OWN_FAULT : NO_CRASH;
    for (int i = 0; i < LENGTH(exceptions); i++)
        if (matches(name, exceptions[i].names))
            return exceptions[i].crash;
    return OWN_FAULT;
}
