/* try_fields ACTION MAX_CASES FIELDS ARGUMENTS...
 * Drives the fields without the judge, for the tests.
 *
 *   sample COUNT [ROUND]  prints each planned input on a line: its stage, from 0, and then its text
 *                         with " / " for a line break. A note on the limits goes to stderr.
 *   read                  reads such lines, less the stage, and prints each back or its error.
 * sizes                 reads such lines, and prints the sizes of each.
 *   shrink COMMAND...     shrinks each such line, and prints the attempts and the result.
 *   drop COMMAND...       the same, but drops only whole cases.
 *
 * The command is started once. It is given each attempt on a line, and answers each on a line:
 * "fails", "passes" or "stop". */
#include "../judge/base/process.h"
#include "../judge/base/terminal.h"
#include "../judge/run/shrinking.h"
#include <unistd.h>

typedef struct {
    FILE *questions, *answers;
    char *smallest;
    int attempts;
} Oracle;

static void print_on_one_line(FILE *to, const char *text)
{
    while (*text) {
        const size_t length = strcspn(text, "\n");
        fwrite(text, 1, length, to);
        text += length + (text[length] == '\n');
        fputs(*text ? " / " : "", to);
    }
    fputc('\n', to);
}

/* With its line breaks put back. The caller frees it. NULL after the last. */
static char *next_input(void)
{
    char *line = NULL;
    size_t room = 0;
    if (getline(&line, &room, stdin) < 0) {
        free(line);
        return NULL;
    }
    for (char *c = line; *c; c++)
        if (c > line && c[-1] == ' ' && c[0] == '/' && c[1] == ' ')
            *c = '\n';
    return line;
}

static void sample(const Format *fields, int count, int round)
{
    const Plan *const plan = plan_inputs(fields, count, round);
    if (note_on_limits(plan))
        warn(note_on_limits(plan));
    if (covers_domain(plan))
        warn("these are all the legal inputs");
    for (int number = 0; number < count_planned(plan); number++) {
        const Bytes text = sample_input(plan, number);
        printf("%d ", (int)stage_of(plan, number));
        print_on_one_line(stdout, text.at ? text.at : "none");
        free(text.at);
    }
}

static void print_sizes(const Value *value)
{
    const InputSizes sizes = sizes_of(value);
    for (int i = 0; i < sizes.count; i++)
        printf("%s%s = %" PRId64 " of %" PRId64 "%s", i > 0 ? ", " : "", sizes.at[i].name,
               sizes.at[i].largest, sizes.at[i].limit, sizes.at[i].counts_cases ? " cases" : "");
    putchar('\n');
    free(sizes.at);
}

static void read_each(const Format *fields, bool wants_sizes)
{
    for (char *line = next_input(); line; line = next_input()) {
        const Reading reading = read_value(fields, line);
        free(line);
        const char *const fault = reading.error ? reading.error : reading.excess;
        const Bytes text = fault ? (Bytes){0} : write_value(fields, reading.value);
        if (wants_sizes && !fault)
            print_sizes(reading.value);
        else
            print_on_one_line(stdout, fault ? fault : text.at);
        free(text.at);
        free_value(reading.value);
    }
}

static Oracle start_oracle(List command)
{
    int questions[2], answers[2];
    if (pipe(questions) != 0 || pipe(answers) != 0)
        die("cannot make a pipe");
    if (fork() == 0) {
        dup2(questions[0], STDIN_FILENO);
        dup2(answers[1], STDOUT_FILENO);
        close(questions[1]);
        become(command);
    }
    close(questions[0]);
    close(answers[1]);
    return (Oracle){fdopen(questions[1], "w"), fdopen(answers[0], "r"), NULL, 0};
}

static Attempt ask(Bytes text, void *context)
{
    Oracle *const oracle = context;
    print_on_one_line(oracle->questions, text.at);
    fflush(oracle->questions);
    char answer[100];
    if (!fgets(answer, sizeof answer, oracle->answers))
        die("the command gave no answer");
    oracle->attempts++;
    if (!equal(answer, "fails\n"))
        return equal(answer, "passes\n") ? DOES_NOT_FAIL : STOP_SHRINKING;
    free(oracle->smallest);
    oracle->smallest = copy_of(text.at, text.size);
    return STILL_FAILS;
}

static void shrink_each(const Format *fields, Scope scope, List command)
{
    Oracle oracle = start_oracle(command);
    for (char *line = next_input(); line; line = next_input()) {
        const Reading reading = read_value(fields, line);
        free(line);
        if (reading.error)
            die(reading.error);
        const Bytes text = write_value(fields, reading.value);
        if (ask(text, &oracle) != STILL_FAILS)
            die("the input does not fail");
        free(text.at);
        oracle.attempts = 0;
        const bool is_done = shrink(fields, reading.value, scope, INT64_MAX, ask, &oracle);
        printf("%s %d: ", is_done ? "done" : "stopped", oracle.attempts);
        print_on_one_line(stdout, oracle.smallest);
    }
    fclose(oracle.questions);
    free(oracle.smallest);
}

int main(int argc, char **argv)
{
    name_program("try_fields");
    const char *const action = argc >= 4 ? argv[1] : "";
    const bool shrinks = equal(action, "shrink") || equal(action, "drop");
    const bool reads = equal(action, "read") || equal(action, "sizes");
    if (!reads && !(argc > 4 && (shrinks || equal(action, "sample"))))
        die("usage: try_fields sample|read|sizes|shrink|drop MAX_CASES FIELDS ARGUMENTS...");
    const Format *const fields = parse_format(argv[3], strtoll(argv[2], NULL, 10), "FIELDS");
    if (shrinks)
        shrink_each(fields, equal(action, "drop") ? WHOLE_CASES : ANY_MOVE,
                    (List){(const char **)argv + 4, argc - 4});
    else if (reads)
        read_each(fields, equal(action, "sizes"));
    else
        sample(fields, atoi(argv[4]), argc > 5 ? atoi(argv[5]) : 0);
    return 0;
}
