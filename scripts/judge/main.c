/* judge ROOT SELF ARGUMENTS...
 * The local judge, as scripts/judge.sh starts it. "How a run flows" in ../README.md is its map. */
#include "cases.h"
#include "process.h"
#include "report.h"
#include "table.h"
#include "terminal.h"

static int judge_one(const Problem *problem, const Options *options, Entry entry, List inputs)
{
    const Judgement judgement = judge(problem, options, entry, inputs);
    print_lines(write_report(&judgement));
    if (options->fix.text) {
        const Fix fix = find_fix(&judgement);
        print_lines(describe_fix(&judgement, &fix));
    }
    conclude(stdout, name_of(judgement.verdict), judgement.verdict == AC, summary_of(&judgement));
    return judgement.verdict == AC ? 0 : 1;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    const char *const root = argv[1];
    const Languages languages = find_languages(root);
    const List words = {(const char **)argv + 3, argc - 3};
    const Options options = read_options(argv[2], words, list_problems(root), languages);
    const Problem problem = load_problem(root, start_scratch(), options.problem);
    const List inputs = options.input ? list_of(given_input(&problem, options.input), NULL)
                                      : judges_inputs(&problem);

    const char *const path = options.command ? "" : options.files.at[0];
    if (options.csv || options.files.count > 1 || is_folder(path))
        return print_class(judge_class(&problem, &options, languages, inputs), &options, languages);
    return judge_one(&problem, &options, read_entry(&options, languages, path), inputs);
}
