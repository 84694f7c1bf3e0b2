/* judge ROOT SAVED SELF ARGUMENTS...
 * The local judge, as scripts/judge.sh starts it. README.md, beside this file, is its map. */
#include "options.h"

#include "base/files.h"
#include "base/terminal.h"
#include "explain/judging.h"
#include "report/repair.h"
#include "report/report.h"
#include "report/rows.h"

static int judge_one(const Exam *exam, Source source)
{
    const Options *const options = exam->options;
    const Judgement judgement = judge(exam->tests, options, source, count_cores());
    print_lines(notes_on_problem(exam->tests->problem));
    print_lines(write_report(&judgement));
    if (wants_search(options)) {
        const Fix fix = find_fix(&judgement, exam->all_tests, exam->remedies);
        print_lines(describe_fix(&judgement, &fix));
    }
    conclude(stdout, name_of(judgement.verdict), judgement.verdict == AC, summary_of(&judgement));
    prepare_later(&judgement.submission.program);
    return judgement.verdict == AC ? 0 : 1;
}

static int judge_files(const Exam *exam)
{
    const Options *const options = exam->options;
    if (options->command)
        return judge_one(exam, source_of_command(options->command));
    const char *const first = options->files.at[0];
    if (options->csv || options->files.count > 1 || is_folder(first))
        return print_class(judge_class(exam), exam);
    return judge_one(exam, read_source(exam->languages, first));
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    const char *const root = argv[1], *const self = argv[3];
    name_program(file_name(self));
    const Places places = find_places(root, argv[2]);
    const Languages languages = find_languages(root);
    const List words = {(const char **)argv + 4, argc - 4};
    const Options options = read_options(self, words, list_problems(root), languages);
    const Problem problem = load_problem(&places, languages, options.problem);
    const Remedies remedies =
        wants_search(&options) ? read_remedies(&places, problem.folder, languages) : (Remedies){0};

    const Tests tests = options.input ? given_test(&problem, options.input)
                                      : gather_tests(&problem, options.stress_time);
    const Tests all = options.input && wants_search(&options) ? gather_tests(&problem, 0) : tests;
    const int status = judge_files(&(Exam){&options, languages, &tests, &all, remedies});
    trim_cache(&places);
    return status;
}
