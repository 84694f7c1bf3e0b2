/* judge ROOT SAVED SELF ARGUMENTS...
 * The local judge, as scripts/judge.sh starts it. README.md, beside this file, is its map. */
#include "command_line.h"

#include "base/files.h"
#include "base/terminal.h"
#include "jobs/class.h"
#include "jobs/inputs.h"
#include "jobs/setter.h"
#include "jobs/single.h"

static int run_job(Problem *problem, const Options *options)
{
    if (options->show || options->save)
        return give_inputs(problem, options);
    if (options->request.is_check)
        return check_problem(problem, options);
    return options->is_class ? judge_class(problem, options) : judge_single(problem, options);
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
    const Options options = read_options(self, words, root, languages);
    const int status = run_job(read_problem(&places, languages, options.request), &options);
    trim_cache(&places);
    return status;
}
