#include "protocols.h"

#include "../../base/files.h"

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

static List printed_and_said(Call call)
{
    List lines = read_lines(call.output, 0, REMARK_LINES);
    add_all(&lines, call.said);
    return lines;
}

/* testlib gives points on stderr. Its _pc(n) exits with n, which may be any code. */
static Ruling ask_as_polygon(Queue *checker, Question question)
{
    const List paths = list_of(question.input, question.output, question.answer, NULL);
    const Call call = call_one(checker, (Call){.arguments = paths});
    Ruling ruling = {succeeded(call.run) ? ACCEPTS : REJECTS, 0, printed_and_said(call),
                     .call = call};
    const char *const score =
        first_match(call.said, has_exited(call, TESTLIB_POINTS) ? "^(points|partially correct) "
                                                                : "^partially correct \\([0-9]");
    if (crash_of(call) != NO_CRASH) {
        ruling.decision = FAILS;
    } else if (score) {
        ruling.decision = SCORES;
        ruling.points = strtod(score + strcspn(score, "-0123456789"), NULL);
    } else if (has_exited(call, TESTLIB_FAILURE)) {
        ruling.decision = FAILS;
        ruling.blames_answer = true;
    }
    return ruling;
}

/* A user's own checker may assert what it checks, and may stop on an output that it cannot parse.
 * Whether it was at fault after all shows when it is asked about the answer itself. */
static Ruling ask_as_testlib(Queue *checker, Question question)
{
    Ruling ruling = ask_as_polygon(checker, question);
    const Crash crash = crash_of(ruling.call);
    if (crash != NO_CRASH && crash <= BAD_INDEX)
        ruling.decision = REJECTS;
    return ruling;
}

static Ruling ask_as_kattis(Queue *checker, Question question)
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
    const bool is_partial = *share && strtod(share, NULL) < 1;
    ruling.decision = *score || is_partial ? SCORES : ACCEPTS;
    ruling.points = strtod(*score ? score : share, NULL);
    return ruling;
}

static Ruling ask_as_cms(Queue *checker, Question question)
{
    const List paths = list_of(question.input, question.answer, question.output, NULL);
    const Call call = call_one(checker, (Call){.arguments = paths});
    Ruling ruling = {FAILS, .call = call};
    add_all(&ruling.remark, call.said);
    const List words = split(read_text(call.output), " \t\r\n");
    if (succeeded(call.run) && words.count > 0 && is_decimal(words.at[0])) {
        ruling.decision = strtod(words.at[0], NULL) >= 1 ? ACCEPTS : REJECTS;
        add(&ruling.remark, format("it scores %s", words.at[0]));
    }
    return ruling;
}

static const struct {
    Ruling (*ask)(Queue *checker, Question question);
    const char *description;
} protocols[] = {
    [AS_TESTLIB] = {ask_as_testlib,
                    "It is run as checker INPUT OUTPUT ANSWER, and has to exit with "
                    "0 to accept, and with 1 to reject."},
    [AS_POLYGON] = {ask_as_polygon, "It is run as check INPUT OUTPUT ANSWER, and has to exit with "
                                    "one of testlib's codes."},
    [AS_KATTIS] = {ask_as_kattis, "It is run as validator INPUT ANSWER FEEDBACK/ <OUTPUT, and has "
                                  "to exit with 42 to accept, and with 43 to reject."},
    [AS_CMS] = {ask_as_cms, "It is run as checker INPUT ANSWER OUTPUT, and has to print a score "
                            "from 0 to 1, and exit with 0."},
};

/* A runtime's trace is indented, and hides the reason. */
static List gist_of(const Queue *checker, List lines)
{
    List gist = {0};
    const bool has_trace = first_match(lines, "^Traceback |^[ \t]+at ");
    for (int i = 0; i < lines.count && gist.count < REMARK_LINES; i++)
        if (*lines.at[i] && !(has_trace && matches(lines.at[i], "^([ \t]|Traceback )")))
            add(&gist, as_users(program_of(checker), lines.at[i]));
    return gist;
}

Ruling call_checker(const Problem *problem, Queue *checker, Input input, const char *output)
{
    const Question question = {input.path, output, input.answer,
                               grading_for(problem, input).checker_flags, problem->places->scratch};
    Ruling ruling = protocols[problem->contents.protocol].ask(checker, question);
    if (ruling.decision == SCORES && grading_for(problem, input).is_unscored)
        ruling.decision = ACCEPTS;
    if (ruling.decision != ACCEPTS)
        ruling.remark = gist_of(checker, ruling.remark);
    return ruling;
}

const char *describe_protocol(Protocol protocol)
{
    return protocols[protocol].description;
}
