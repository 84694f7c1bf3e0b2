#include "evidence.h"

#include "answers.h"
#include "counts.h"
#include "tokens.h"
#include <limits.h>

enum { SAMPLE = 150, FEW_CASES = 3, MAX_FIELD = 1000 };

/* Runs go on past the first few crashes, as it may be only the smallest inputs that fail. */
enum { MOST_CRASHES = 6, LAST_CRASH_PASSED = 12, LAST_INPUT_TRIED = 60 };

typedef struct {
    const Problem *problem;
    FILE *file;
    List cases; /* those of the table so far, each once */
    bool has_wrong_case;
} Table;

static void write_row(FILE *file, const char *kind, List fields)
{
    fputs(kind, file);
    for (int i = 0; i < fields.count; i++) {
        putc('\t', file);
        for (int j = 0; j < MAX_FIELD && fields.at[i][j]; j++)
            putc(fields.at[i][j] == '\t' ? ' ' : fields.at[i][j], file);
    }
    putc('\n', file);
}

static const char *number(int64_t value)
{
    return format("%" PRId64, value);
}

static void write_fact(const Table *table, const char *name, const char *value)
{
    write_row(table->file, "fact", list_of(name, value, NULL));
}

static void write_lines(const Table *table, const char *kind, List lines)
{
    for (int i = 0; i < lines.count; i++)
        write_row(table->file, kind, list_of(lines.at[i], NULL));
}

static const char *item(List list, int i)
{
    return i >= 0 && i < list.count ? list.at[i] : "";
}

static void write_case(Table *table, Answers answers, int i, const char *output)
{
    const char *const text = answers.cases.at[i], *const answer = answers.expected.at[i];
    write_row(table->file, "case",
              list_of(text, answer, output, number(i + 1), number(answers.case_count),
                      item(answers.cases, i - 1), NULL));
    table->has_wrong_case |= !equal(output, answer);
    if (table->problem->modulus && !contains(table->cases, text))
        add(&table->cases, text);
}

/* A long input gives its first cases, and its first wrong ones. */
static void write_case_rows(Table *table, Result result, Answers answers)
{
    if (answers.cases.count != answers.expected.count) /* a case or an answer has several lines */
        return;
    if (result.verdict == RE && answers.cases.count > 0 && answers.case_count <= FEW_CASES)
        write_case(table, answers, answers.cases.count - 1, "a crash");
    for (int i = 0, wrong = 0; i < answers.given.count && wrong < SAMPLE; i++) {
        const bool is_wrong = !equal(answers.given.at[i], answers.expected.at[i]);
        wrong += is_wrong;
        if (is_wrong || i < SAMPLE)
            write_case(table, answers, i, answers.given.at[i]);
    }
}

static void write_run(const Table *table, const char *kind, Result result, Answers answers)
{
    const int line = result.difference.line;
    const int failed = line > 0 && line <= answers.cases.count ? line - 1 : answers.cases.count - 1;
    const List output = result.verdict == AC ? answers.expected : answers.printed;
    const bool starts_blank = output.count > 0 && !*output.at[0];
    const bool only_spaces = result.difference.only_spaces;
    write_row(table->file, kind,
              list_of(only_spaces ? "spaces" : name_of(result.verdict), number(result.run.time),
                      number(answers.case_count), item(answers.cases, failed),
                      item(answers.expected, failed),
                      starts_blank ? "(blank line)" : item(output, 0), answers.stray,
                      number(answers.stops_after), answers.last_answered, NULL));
}

static Results run_past_crashes(const Judgement *judgement)
{
    Results results = {0};
    add_results(&results, judgement->results);
    const List inputs = judgement->inputs;
    const int end = inputs.count < LAST_INPUT_TRIED ? inputs.count : LAST_INPUT_TRIED;
    for (int crashes = 0; crashes < MOST_CRASHES; crashes++) {
        const int done = results.count;
        if (results.at[done - 1].verdict != RE || done > LAST_CRASH_PASSED || done >= end)
            break;
        const List rest = {inputs.at + done, end - done};
        add_results(&results, run_inputs(&judgement->submission, rest, INT_MAX));
    }
    return results;
}

/* If the shown failure needs two or three cases, each of them alone. */
static Results run_each_alone(const Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    const Failure *const failure = judgement->shown;
    Results results = {0};
    if (failure->cases.count < 2 || failure->cases.count > FEW_CASES ||
        failure->result.verdict == TLE || failure->result.difference.only_spaces)
        return results;
    for (int i = 0; i < failure->cases.count; i++) {
        const char *const input = format("%s/alone", new_folder(submission->desk));
        write_input(submission->problem, input, list_of(failure->cases.at[i], NULL));
        add_results(&results, run_inputs(submission, list_of(input, NULL), 1));
    }
    return results;
}

/* What a program prints that takes the count of cases for a case, if that is a legal one. */
static void write_count_as_case(const Table *table, const char *count)
{
    const char *const input = format("%s/count", new_folder(table->problem->scratch));
    write_cases(table->problem, input_file(input), list_of(count, NULL));
    if (split_cases(table->problem, input_file(input), "/dev/null").count == 0)
        return;
    write_answers(table->problem, input);
    write_row(table->file, "count_as_case",
              list_of(count, item(read_lines(answer_file(input), 0, 1), 0), NULL));
}

static void write_runs(Table *table, const Judgement *judgement)
{
    const Problem *const problem = table->problem;
    const Results results = run_past_crashes(judgement), alone = run_each_alone(judgement);
    List counts = {0};
    for (int i = 0; i < results.count; i++) {
        const Answers answers = read_answers(problem, results.at[i]);
        const char *const count = number(answers.case_count);
        write_run(table, "run", results.at[i], answers);
        write_case_rows(table, results.at[i], answers);
        if (results.at[i].verdict == WA && !contains(counts, count))
            add(&counts, count);
    }
    for (int i = 0; i < alone.count; i++)
        write_case_rows(table, alone.at[i], read_answers(problem, alone.at[i]));
    for (int i = 0; i < counts.count && i < FEW_CASES && problem->max_cases > 0; i++)
        write_count_as_case(table, counts.at[i]);

    const Result shown = judgement->shown->result, last = judgement->last->result;
    const Answers answers = read_answers(problem, shown);
    write_run(table, "shown", shown, answers);
    write_case_rows(table, shown, answers);
    write_fact(table, "last_bytes", number(size_of_file(input_file(last.input))));
    write_fact(table, "unsteady", number(judgement->shown->is_unsteady));
    write_lines(table, "message", last.verdict == RE ? read_errors(last) : (List){0});
}

static void write_true_counts(const Table *table)
{
    if (!table->has_wrong_case || table->cases.count == 0)
        return;
    const List counts = true_counts(table->problem, table->cases);
    for (int i = 0; i < counts.count; i++)
        write_row(table->file, "count", list_of(table->cases.at[i], counts.at[i], NULL));
}

/* Less its comments, and in C less what #ifdef leaves out. */
static List source_lines(const Submission *submission)
{
    if (has_task(submission->entry, "expand") && succeeded(submission->compilation))
        return ask_language(submission, "expand");
    return split(without_comments(read_tokens(submission->entry)), "\n");
}

void write_evidence(const Judgement *judgement, const char *path)
{
    const Submission *const submission = &judgement->submission;
    const Language *const language = submission->entry.language;
    Table table = {.problem = submission->problem, .file = create_file(path)};
    write_fact(&table, "language", language ? language->name : "");
    write_fact(&table, "time_limit", number(submission->command.limits.time));
    const List source = source_lines(submission);
    for (int i = 0; i < source.count; i++)
        fprintf(table.file, "source\t%s\n", source.at[i]);
    if (judgement->verdict == CE) {
        write_lines(&table, "message", submission->messages);
    } else {
        write_runs(&table, judgement);
        write_true_counts(&table);
    }
    close_file(table.file);
}
