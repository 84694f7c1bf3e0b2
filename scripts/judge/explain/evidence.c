#include "evidence.h"

#include "../base/files.h"
#include "../problem/programs/reference.h"
#include "../problem/programs/validating.h"
#include "answers.h"
#include "counts.h"
#include "tokens.h"
#include "traits.h"
#include <ctype.h>

enum { SAMPLE = 150, MAX_FIELD = 1000 };

/* Of the many quick runs that pass, the rules see only a few for each length of answer. */
enum { MOST_PLAIN_RUNS = 25, LONG_ANSWER = 12 };
enum { QUICK_RUN = 5000 }; /* in microseconds; slower runs show how the time grows */

typedef struct {
    const Problem *problem;
    FILE *file;
    List cases; /* those of the table so far, each once */
    bool has_wrong_case;
} Evidence;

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

static void write_fact(const Evidence *evidence, const char *name, const char *value)
{
    write_row(evidence->file, "fact", list_of(name, value, NULL));
}

static void write_lines(const Evidence *evidence, const char *kind, List lines)
{
    for (int i = 0; i < lines.count; i++)
        write_row(evidence->file, kind, list_of(lines.at[i], NULL));
}

static const char *item(List list, int i)
{
    return i >= 0 && i < list.count ? list.at[i] : "";
}

static void write_case(Evidence *evidence, Answers answers, int i, const char *output)
{
    const char *const text = answers.cases.at[i], *const answer = answers.expected.at[i];
    write_row(evidence->file, "case",
              list_of(text, answer, output, number(i + 1), number(answers.case_count),
                      item(answers.cases, i - 1), NULL));
    evidence->has_wrong_case |= !equal(output, answer);
    if (evidence->problem->contents.properties.has_true_counts &&
        evidence->problem->settings.modulus && !contains(evidence->cases, text))
        add(&evidence->cases, text);
}

/* A long input gives its first cases, and its first wrong ones. */
static void write_case_rows(Evidence *evidence, Result result, Answers answers)
{
    if (answers.cases.count != answers.expected.count) /* a case or an answer has several lines */
        return;
    if (result.verdict == RE && answers.cases.count > 0 && answers.case_count <= FEW_CASES)
        write_case(evidence, answers, answers.cases.count - 1, "a crash");
    for (int i = 0, wrong = 0; i < answers.given.count && wrong < SAMPLE; i++) {
        const bool is_wrong = !equal(answers.given.at[i], answers.expected.at[i]);
        wrong += is_wrong;
        if (is_wrong || i < SAMPLE)
            write_case(evidence, answers, i, answers.given.at[i]);
    }
}

/* An input's size in words. If its words are longer than numbers can be, it is in bytes. */
static int64_t size_of_input(Input input)
{
    enum { LONGEST_NUMBER = 20 };
    const Bytes text = read_bytes(input.path);
    int64_t words = 0;
    for (size_t i = 0; i < text.size; i++)
        words += !isspace((unsigned char)text.at[i]) &&
                 (i == 0 || isspace((unsigned char)text.at[i - 1]));
    free(text.at);
    return (int64_t)text.size > (LONGEST_NUMBER + 1) * words ? (int64_t)text.size : words;
}

static void write_run(const Evidence *evidence, const char *kind, Result result, Answers answers)
{
    const int line = result.difference.line;
    const int failed = line > 0 && line <= answers.cases.count ? line - 1 : answers.cases.count - 1;
    const List output = result.verdict == AC ? answers.expected : answers.printed;
    const bool starts_blank = result.printed_blanks || (output.count > 0 && !*output.at[0]);
    const bool only_spaces = result.difference.only_spaces;
    const Trait trait = trait_of(evidence->problem, result);
    write_row(
        evidence->file, kind,
        list_of(only_spaces ? "spaces" : name_of(result.verdict), number(result.run.time),
                number(answers.case_count), item(answers.cases, failed),
                item(answers.expected, failed), starts_blank ? "(blank line)" : item(output, 0),
                answers.stray, number(answers.stops_after), answers.last_answered,
                number(size_of_input(result.input)), trait.name, trait.expected, trait.got, NULL));
}

/* Writes what a program would print if it took the count of cases for the first case. */
static void write_count_as_case(const Evidence *evidence, const char *count)
{
    const Problem *const problem = evidence->problem;
    const char *const text = input_with_cases(&problem->settings, list_of(count, NULL));
    const Input input = new_input(problem, "count", bytes_of(text));
    if (!can_answer(problem) || !problem->settings.format || misfit_of(problem, input.path))
        return;
    const char *const answer = answered(problem, input, HASTY).answer;
    if (answer)
        write_row(evidence->file, "count_as_case",
                  list_of(count, item(read_lines(answer, 0, 1), 0), NULL));
}

static void write_runs(Evidence *evidence, const Judgement *judgement, Reruns reruns)
{
    const Problem *const problem = evidence->problem;
    const Results results = reruns.all, alone = reruns.alone;
    List counts = {0};
    int plain_runs[LONG_ANSWER + 1] = {0}; /* for each length of the answer */
    for (int i = 0; i < results.count; i++) {
        const Input input = results.at[i].input;
        const bool is_plain = results.at[i].verdict == AC && input.is_optional && input.answer &&
                              results.at[i].run.time < QUICK_RUN;
        const int64_t length =
            is_plain ? larger(smaller(size_of_file(input.answer), LONG_ANSWER), 0) : 0;
        plain_runs[length] += is_plain;
        if ((is_plain && plain_runs[length] > MOST_PLAIN_RUNS) || !is_file(input.path))
            continue;
        const Answers answers = read_answers(problem, results.at[i]);
        const char *const count = number(answers.case_count);
        write_run(evidence, "run", results.at[i], answers);
        write_case_rows(evidence, results.at[i], answers);
        if (results.at[i].difference.line == 1 && !contains(counts, count))
            add(&counts, count);
    }
    for (int i = 0; i < reruns.steps.count; i++) {
        const Step step = reruns.steps.at[i];
        write_row(evidence->file, "step",
                  list_of(format("%s = %d", step.name, step.size), number(step.size),
                          number(step.time), number(step.cases), NULL));
    }
    for (int i = 0; i < alone.count; i++)
        write_case_rows(evidence, alone.at[i], read_answers(problem, alone.at[i]));
    for (int i = 0; i < counts.count && i < FEW_CASES && problem->settings.max_cases > 0; i++)
        write_count_as_case(evidence, counts.at[i]);

    const Result shown = judgement->shown->result, last = judgement->last->result;
    const Answers answers = read_answers(problem, shown);
    write_run(evidence, "shown", shown, answers);
    write_case_rows(evidence, shown, answers);
    write_fact(evidence, "last_bytes", number(size_of_file(last.input.path)));
    write_fact(evidence, "unsteady", number(judgement->shown->is_unsteady));
    write_lines(evidence, "message", read_ends(last.verdict == RE ? last.errors : shown.errors));
}

static void write_true_counts(const Evidence *evidence)
{
    if (!evidence->has_wrong_case || evidence->cases.count == 0)
        return;
    const List counts = true_counts(evidence->problem, evidence->cases);
    for (int i = 0; i < counts.count; i++)
        write_row(evidence->file, "count", list_of(evidence->cases.at[i], counts.at[i], NULL));
}

/* The source without its comments. In C and C++ its macros are expanded too. */
static List source_lines(const Program *program)
{
    if (has_task(program->source, "expand") && succeeded(program->compilation) &&
        !program->recipe.drafts)
        return ask_language(program, "expand");
    return split(without_comments(read_tokens(program->source)), "\n");
}

void write_evidence(const Judgement *judgement, Reruns reruns, bool reads_unset, const char *path)
{
    const Program *const program = &judgement->submission.program;
    const Language *const language = program->source.language;
    Evidence evidence = {.problem = judgement->submission.problem, .file = create_file(path)};
    write_fact(&evidence, "language", language ? language->name : "");
    write_fact(&evidence, "time_limit", number(program->command.limits.time));
    write_fact(&evidence, "reads_unset", number(reads_unset));
    write_fact(&evidence, "has_settings",
               number(!evidence.problem->is_built_in &&
                      !evidence.problem->contents.properties.is_published));
    write_fact(&evidence, "names_files",
               number(program->recipe.input_name || program->recipe.output_name));
    const List source = source_lines(program);
    for (int i = 0; i < source.count; i++)
        fprintf(evidence.file, "source\t%s\n", source.at[i]);
    if (judgement->verdict == CE) {
        write_lines(&evidence, "message", program->messages);
    } else {
        write_runs(&evidence, judgement, reruns);
        write_true_counts(&evidence);
    }
    close_file(evidence.file);
}
