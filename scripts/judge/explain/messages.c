#include "messages.h"

#include "../base/files.h"
#include "../base/terminal.h"

enum { MOST_ERRORS = 12, MOST_WARNINGS = 3, ERROR_COLUMNS = 157, WARNING_COLUMNS = 200, TAIL = 5 };

#define WARNING "[Ww]arning: "
#define MINOR_WARNING "unused|never used|sign-compare|parentheses|indentation"
#define ERROR_START "error[:[]|Error|undefined reference|^  File "
#define CONTEXT "^In file included|^  *from |: (In|At) [a-z]|required (from|by) [^h]|^    at "
#define COMPLAINT                                                                                  \
    "^[A-Za-z.]*(Error|Exception)[: ]|^panic: |^fatal error: |panicked at|runtime error: |"        \
    "ERROR: |Assertion |^terminate "
#define NOT_ITS_SECOND_LINE "^(\t|$|note:|==| +at |AddressSan|READ|WRITE)"
#define BAD_BYTES "stray|unmappable|[Uu][Tt][Ff]-8|encoding|[Ii]nvalid (or unexpected|char)"
#define NO_BREAK_SPACE "\xC2\xA0"

/* How a message names the user's file. */
static const char *place_mark(const Program *program)
{
    return format("%s:", file_name(program->source.path));
}

List pick_warnings(const Program *program)
{
    List major = {0}, minor = {0}, picked = {0};
    for (int i = 0; i < program->messages.count; i++) {
        const char *const line = program->messages.at[i];
        if (!starts_with(line, place_mark(program)) || !matches(line, WARNING))
            continue;
        List *const list = matches(line, MINOR_WARNING) ? &minor : &major;
        if (!contains(*list, line))
            add(list, line);
    }
    add_all(&major, minor);
    for (int i = 0; i < major.count && i < MOST_WARNINGS; i++)
        add(&picked, printable(format("  %s", major.at[i]), WARNING_COLUMNS));
    return picked;
}

List lines_of_errors(const Program *program)
{
    List numbers = {0};
    for (int i = 0; i < program->messages.count; i++) {
        const char *const line = program->messages.at[i];
        const char *const place = strstr(line, file_name(program->source.path));
        const bool is_aside =
            matches(line, WARNING "|note: |" CONTEXT) && !strstr(line, "implicit");
        if (!place || is_aside)
            continue;
        const char *const rest = place + strlen(file_name(program->source.path));
        if (matches(rest, "^(:|\", line )[0-9]"))
            add(&numbers, rest + strcspn(rest, "0123456789"));
    }
    return numbers;
}

static List pick_errors(List messages)
{
    List errors = {0};
    bool in_warning = false;
    for (int i = 0; i < messages.count; i++) {
        const char *const line = messages.at[i];
        if (matches(line, ERROR_START))
            in_warning = false;
        else if (matches(line, WARNING))
            in_warning = true;
        if (!in_warning && !matches(line, CONTEXT))
            add(&errors, printable(line, ERROR_COLUMNS));
    }
    if (errors.count > MOST_ERRORS) {
        errors.at[MOST_ERRORS] =
            format("... (%s)", several(errors.count - MOST_ERRORS, "more line"));
        errors.count = MOST_ERRORS + 1;
    }
    return errors;
}

/* A cause of a compile error that the compiler does not state plainly, or NULL. */
static const char *hidden_cause(const Program *program)
{
    const char *const source = program->source.text.at;
    const char *const space = strstr(source, NO_BREAK_SPACE);
    if (program->compilation.ending != EXITED && program->compilation.ending != SIGNALLED)
        return format("The compiler was stopped: it may take %d s and %d MB.", COMPILE_SECONDS,
                      COMPILE_MEGABYTES);
    if (starts_with(source, "\xFF\xFE") || starts_with(source, "\xFE\xFF"))
        return "The file is saved as UTF-16. Save it as UTF-8.";
    if (first_match(program->messages, "error: '?atcoder/"))
        return "It needs the AtCoder Library, from github.com/atcoder/ac-library. Give its folder "
               "to the judge as in CPPFLAGS=-I/path/to/ac-library.";
    if (first_match(program->messages, "E043[23].*crate|E0463|E0432.*unresolved import `[a-z_]+`"))
        return "If it needs a crate, build it with cargo build --release, and judge the "
               "executable.";
    if (!space)
        return NULL;
    int line = 1, column = 1;
    for (const char *c = source; c < space; c++) {
        line += *c == '\n';
        column = *c == '\n' ? 1 : column + 1;
    }
    return format("The file holds non-breaking spaces (U+00A0), as code pasted from a web page "
                  "often does.\nThe first is at line %d, column %d. Replace them with ordinary "
                  "spaces.",
                  line, column);
}

/* C allows any bytes in a comment, so bad UTF-8 is named only if the compiler complains of it. */
List explain_compile_error(const Program *program)
{
    List lines = pick_errors(program->messages);
    add_all(&lines, pick_warnings(program));
    if (hidden_cause(program))
        add_all(&lines, split(hidden_cause(program), "\n"));
    else if (!is_utf8(program->source.text.at) && first_match(program->messages, BAD_BYTES))
        add(&lines, "The file is not UTF-8. Save it as UTF-8.");
    return lines;
}

const char *gist_of_compile_error(const Program *program)
{
    static const char *const by_merit[] = {"undefined (reference|symbol)",
                                           "error[:[]|Error:", "^[^#]"};
    if (hidden_cause(program))
        return split(hidden_cause(program), "\n").at[0];
    const List lines = pick_errors(program->messages);
    for (int i = 0; i < LENGTH(by_merit); i++) {
        const char *const line = first_match(lines, by_merit[i]);
        if (!line)
            continue;
        const char *const name = first_match(lines, "^ *symbol: ");
        if (name && strstr(line, "cannot find symbol"))
            return format("%s: %s", line, without(name, "^ *symbol: *"));
        const char *const undefined = strstr(line, ": undefined ");
        return undefined ? undefined + strlen(": ") : line;
    }
    return "";
}

static const char *plain_complaint(const char *line)
{
    line = without(line, "^.*ERROR: ");
    line = without(line, " on [a-z ]*address 0x.*");
    return matches(line, "^/usr/.*: Assertion ") ? strstr(line, "Assertion ") : line;
}

/* The complaint at a place among the lines, its second line, and where in the file it arose. */
static List complaint_from(List lines, int start, const char *mark)
{
    List said = list_of(plain_complaint(lines.at[start]), NULL);
    int next = start + 1;
    if (next < lines.count && !matches(lines.at[next], NOT_ITS_SECOND_LINE))
        add(&said, lines.at[next++]);
    if (strstr(said.at[0], mark))
        return said;
    while (next < lines.count && !strstr(lines.at[next], mark))
        next++;
    if (next < lines.count)
        add(&said, without(lines.at[next], "^[ \t]*(#[0-9]+ [^ ]* )?"));
    return said;
}

/* C++ and Rust put the reason on a line of its own. */
static const char *gist_of_complaint(List said)
{
    if (said.count > 1 && matches(said.at[0], "^terminate |panicked at .*:$"))
        return format("%s %s", said.at[0], without(said.at[1], "^ *"));
    return without(said.at[0], "^Exception in thread \"[^\"]*\" ");
}

Complaint read_complaint(const Submission *submission, Result result)
{
    const Program *const program = &submission->program;
    const List lines = read_ends(result.errors);
    for (int i = 0; i < lines.count; i++)
        lines.at[i] = as_users(program, lines.at[i]);
    Complaint complaint = {.by_sanitizer = program->recipe.is_sanitized &&
                                           first_match(lines, "runtime error: |AddressSanitizer")};
    const int start = place_of_match(lines, COMPLAINT);
    const bool is_python = place_of_match(lines, "^Traceback ") < lines.count;
    if (start < lines.count && !is_python) {
        complaint.lines = complaint_from(lines, start, place_mark(program));
        complaint.gist = gist_of_complaint(complaint.lines);
    } else {
        for (int i = lines.count > TAIL ? lines.count - TAIL : 0; i < lines.count; i++) {
            add(&complaint.lines, lines.at[i]);
            complaint.gist = is_python ? lines.at[i] : NULL;
        }
    }
    complaint.left_out = count_lines(result.errors) - complaint.lines.count;
    return complaint;
}
