#include "single.h"

#include "../base/terminal.h"
#include "../report/advice.h"
#include "../report/report.h"
#include "../run/remembered.h"
#include "judging.h"
#include "setter.h"
#include "setup.h"
#include <unistd.h>

/* The file builds while the problem's programs do. Holding it to a stricter judge's flags takes as
 * long as a build, so that is done meanwhile too. */
static Judgement judge_source(Setup *setup, Problem *problem, const Options *options, Source source)
{
    const Build build = start_submission(problem, options, source);
    const bool has_early_notes =
        has_task(source, "notes") && problem->contents.properties.has_full_suite;
    const Build notes =
        has_early_notes ? start_build(build.program.recipe, source, "notes") : (Build){0};
    *setup = set_up(problem, options);
    choose_tests(setup);
    Program program = finish_build(build);
    if (problem->settings.timing.multiplier > 0) {
        settle_time_limit(setup);
        program.recipe = recipe_for(problem, options);
        program.command.limits.time = program.recipe.fixed_time;
    }
    print_lines(notes_on_problem(problem));

    const Purpose purpose = isatty(STDOUT_FILENO) ? WATCHED : QUICKLY;
    Judgement judgement =
        judge(setup->tests, (Submission){problem, program, count_cores()}, purpose);
    if (judgement.verdict == AC) {
        judgement.notes = notes_on(&program, has_early_notes ? finish_task(notes)
                                                             : ask_language(&program, "notes"));
        judgement.overflow = find_overflow(&judgement.submission, judgement.results);
    } else if (has_early_notes) {
        stop_lane(notes.lane);
    }
    return judgement;
}

int judge_single(Problem *problem, const Options *options)
{
    const Source source = options->request.command
                              ? source_of_command(options->request.command)
                              : read_source(problem->site.languages, options->request.files.at[0]);
    Setup setup;
    const Judgement judgement = judge_source(&setup, problem, options, source);
    if (judgement.shown && setup.tests->remembers)
        remember(problem, judgement.shown->result.input);
    print_lines(write_report(&judgement, options->invocation));
    need_a_comparison(&judgement);
    if (setup.search.time > 0) {
        const Advice advice = find_fix(&judgement, setup.search);
        print_lines(describe_advice(&judgement, &advice, setup.search.is_hint));
    }
    conclude(stdout, name_of(judgement.verdict), judgement.verdict == AC, summary_of(&judgement));
    prepare_later(&judgement.submission.program);
    return judgement.verdict == AC ? 0 : 1;
}
