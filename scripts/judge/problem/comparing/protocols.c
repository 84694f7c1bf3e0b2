#include "protocols.h"

#include "../../base/files.h"
#include "../programs/symptoms.h"

enum { REMARK_LINES = 5, TESTLIB_FAILURE = 3, TESTLIB_POINTS = 7 };
enum { KATTIS_ACCEPTS = 42, KATTIS_REJECTS = 43 };

/* What a checker is asked about. Each text is a path. */
typedef struct {
    const char *input, *output, *answer;
    List flags;
    const char *scratch;
} Question;

static bool has_exited(Call call, int code)
{
    return call.run.ending == EXITED && call.run.code == code;
}

/* A crash rejects, as it does for oj's checkers, which assert what they check. Whether the checker
 * was at fault shows when it is asked about the answer itself. */
static Ruling ask_as_testlib(Pool *checker, Question question)
{
    const List paths = list_of(question.input, question.output, question.answer, NULL);
    const Call call = call_one(checker, (Call){.arguments = paths});
    Ruling ruling = {REJECTS, 0, printed_and_said(call), .call = call};
    const char *const score = first_match(call.said, "^(points|partially correct) ");
    if (score && call.run.ending == EXITED &&
        (score[1] == 'a' || has_exited(call, TESTLIB_POINTS))) {
        ruling.decision = SCORES;
        ruling.points = strtod(score + strcspn(score, "-0123456789"), NULL);
    } else if (succeeded(call.run)) {
        ruling.decision = ACCEPTS;
        ruling.protest = protest_in(ruling.remark);
    } else if (has_exited(call, TESTLIB_FAILURE) || is_own_fault(call) ||
               (call.run.ending != EXITED && call.run.ending != SIGNALLED)) {
        ruling.decision = FAILS;
    }
    return ruling;
}

static Ruling ask_as_kattis(Pool *checker, Question question)
{
    const char *const feedback = new_folder(question.scratch);
    List arguments = list_of(question.input, question.answer, format("%s/", feedback), NULL);
    add_all(&arguments, question.flags);
    const Call call = call_one(checker, (Call){question.output, .arguments = arguments});
    Ruling ruling = {has_exited(call, KATTIS_REJECTS) ? REJECTS : FAILS, .call = call};
    ruling.remark = read_lines(format("%s/judgemessage.txt", feedback), 0, REMARK_LINES);
    add_all(&ruling.remark, read_lines(format("%s/teammessage.txt", feedback), 0, REMARK_LINES));
    if (ruling.remark.count == 0)
        ruling.remark = printed_and_said(call);
    const char *const score = read_text(format("%s/score.txt", feedback));
    const char *const share = read_text(format("%s/score_multiplier.txt", feedback));
    remove_folder(feedback);
    if (!has_exited(call, KATTIS_ACCEPTS))
        return ruling;
    ruling.decision = *score ? SCORES : ACCEPTS;
    ruling.points = strtod(score, NULL);
    if (*share && strtod(share, NULL) < 1) {
        ruling.decision = REJECTS;
        add(&ruling.remark, format("it gets %g of the marks", strtod(share, NULL)));
    }
    return ruling;
}

static Ruling ask_as_cms(Pool *checker, Question question)
{
    const List paths = list_of(question.input, question.answer, question.output, NULL);
    const Call call = call_one(checker, (Call){.arguments = paths});
    Ruling ruling = {FAILS, 0, call.said, .call = call};
    const List words = split(read_text(call.output), " \t\r\n");
    if (call.run.ending == EXITED && words.count > 0 && is_decimal(words.at[0])) {
        ruling.decision = strtod(words.at[0], NULL) >= 1 ? ACCEPTS : REJECTS;
        add(&ruling.remark, format("it scores %s", words.at[0]));
    }
    return ruling;
}

static const struct {
    Ruling (*ask)(Pool *checker, Question question);
    const char *description;
} protocols[] = {
    [AS_TESTLIB] = {ask_as_testlib,
                    "It is run as checker INPUT OUTPUT ANSWER, and has to exit with "
                    "0 to accept, and with 1 to reject."},
    [AS_KATTIS] = {ask_as_kattis, "It is run as validator INPUT ANSWER FEEDBACK/ <OUTPUT, and has "
                                  "to exit with 42 to accept, and with 43 to reject."},
    [AS_CMS] = {ask_as_cms, "It is run as checker INPUT ANSWER OUTPUT, and has to print a score "
                            "from 0 to 1."},
};

/* A runtime's trace is indented, and hides the reason. */
static List gist_of(const Pool *checker, List lines)
{
    List gist = {0};
    const bool has_trace = first_match(lines, "^Traceback |^[ \t]+at ");
    for (int i = 0; i < lines.count && gist.count < REMARK_LINES; i++)
        if (*lines.at[i] && !(has_trace && matches(lines.at[i], "^([ \t]|Traceback )")))
            add(&gist, as_users(program_of(checker), lines.at[i]));
    return gist;
}

Ruling call_checker(const Problem *problem, Pool *checker, Input input, const char *output)
{
    const Question question = {input.path, output, input.answer,
                               grading_for(problem, input).checker_flags, problem->places->scratch};
    Ruling ruling = protocols[problem->contents.protocol].ask(checker, question);
    if (ruling.decision != ACCEPTS)
        ruling.remark = gist_of(checker, ruling.remark);
    return ruling;
}

const char *describe_protocol(Protocol protocol)
{
    return protocols[protocol].description;
}
