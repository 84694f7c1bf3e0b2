#include "command_line.h"

#include "base/files.h"
#include "base/terminal.h"
#include "problem/layouts/names.h"
#include <stddef.h>

/* The project's version is stated here alone. The first number rises when something breaks. */
#define VERSION "3.0"

typedef enum { FLAG, TEXT, SECONDS, MEGABYTES } ValueKind;

/* Whether the commands in a report repeat it: never, always, or unless they have --input. */
typedef enum { DROPPED, CARRIED, SELECTING } Repetition;

typedef struct {
    const char *name;
    ValueKind kind;
    Repetition repetition;
    size_t field;         /* its place in Options */
    const char *value;    /* what --help calls its value */
    const char *fallback; /* the value that it has if the user gives none, or NULL if they must */
    const char *meaning;
} Option;

#define IN(field) offsetof(Options, field)

static const Option known_options[] = {
    {"--brute", TEXT, CARRIED, IN(request.brute), "FILE", NULL,
     "a slow solution that answers generated inputs"},
    {"--fields", TEXT, CARRIED, IN(request.fields), "TEXT", NULL,
     "the input's format, to generate and shrink inputs by"},
    {"--gen", TEXT, CARRIED, IN(request.generator), "FILE", NULL, "a generator, run as FILE SEED"},
    {"--checker", TEXT, CARRIED, IN(request.checker), "FILE", NULL,
     "a checker, run as FILE INPUT OUTPUT ANSWER"},
    {"--stress", SECONDS, SELECTING, IN(stress_time), "SECONDS", "10", "go on generating inputs"},
    {"--stored", FLAG, SELECTING, IN(request.is_stored_only), NULL, NULL,
     "run the stored cases only"},
    {"--input", TEXT, DROPPED, IN(request.input), "FILE", NULL,
     "judge on this input only; - is stdin"},
    {"--show", FLAG, DROPPED, IN(show), NULL, NULL, "print some of the inputs, and judge nothing"},
    {"--save", TEXT, DROPPED, IN(save), "FOLDER", NULL,
     "write all the inputs and their answers there, and judge nothing"},
    {"--fix", SECONDS, DROPPED, IN(fix_time), "SECONDS", "30",
     "search for a small edit that passes"},
    {"--hint", SECONDS, DROPPED, IN(hint_time), "SECONDS", "30",
     "the same search, but name only the line and the slip"},
    {"--csv", FLAG, DROPPED, IN(csv), NULL, NULL, "print the rows as CSV, for a spreadsheet"},
    {"--run", TEXT, DROPPED, IN(request.command), "COMMAND", NULL,
     "judge this command line, in place of a FILE"},
    {"--time-limit", SECONDS, CARRIED, IN(time_limit), "SECONDS", NULL,
     "for each input: CPU time, or wall time if that is less"},
    {"--memory-limit", MEGABYTES, CARRIED, IN(memory_limit), "MB", NULL, "peak resident memory"},
    {"--sanitize", FLAG, DROPPED, IN(sanitize), NULL, NULL,
     "build C or C++ with AddressSanitizer, UBSan and bounds checks"},
    {"--version", FLAG, DROPPED, IN(version), NULL, NULL, "print the version"},
    {"--help", FLAG, DROPPED, IN(help), NULL, NULL, "print this"},
};

static const struct {
    const char *first, *second, *reason;
} clashes[] = {
    {"--csv", "--run", "gives a row to each FILE"},
    {"--hint", "--fix", "keeps the edit back"},
    {"--input", "--stress", "judges on one input only"},
    {"--stored", "--stress", "generates nothing"},
};

static void print_option(FILE *to, Option option)
{
    const char *usage = option.name;
    const char *meaning = option.meaning;
    if (option.fallback) {
        usage = format("%s[=%s]", option.name, option.value);
        meaning = format("%s, for %s s", meaning, option.fallback);
    } else if (option.value) {
        usage = format("%s %s", option.name, option.value);
    }
    fprintf(to, "  %-23s %s\n", usage, meaning);
}

static void print_usage(FILE *to, const char *self, const char *root, Languages languages)
{
    fprintf(
        to,
        "usage: %s [options] [PROBLEM] FILE...\n"
        "  PROBLEM                 a folder, a package or a name; the default is FILE's folder\n"
        "                          with no FILE, it is checked against its own solutions\n"
        "  FILE                    %s, or any executable\n"
        "                          several files, or a folder, get one row each\n",
        printable(self, WHOLE_LINE), list_extensions(languages));
    for (int i = 0; i < LENGTH(known_options); i++)
        print_option(to, known_options[i]);
    fprintf(to,
            "The problems with a name:\n  %s\n"
            "The manual starts at %s\n"
            "A source may take %d MB. Compiling may take %d s and %d MB.\n"
            "The last line starts with AC, WA, RE, TLE, MLE, OLE or CE. "
            "Exit: 0 for AC, 1 otherwise, 2 for misuse.\n"
            "FILE runs with your own rights, as do a folder's limits.sh and programs: "
            "this is not a sandbox.\n",
            joined(list_problems(root), " "),
            printable(format("%s/scripts/README.md", manual_folder(root)), WHOLE_LINE),
            SOURCE_MEGABYTES, COMPILE_SECONDS, COMPILE_MEGABYTES);
}

/* NULL if the word names none. */
static const Option *option_in(const char *word)
{
    const char *const name = equal(word, "-h") ? "--help" : without(word, "=.*");
    for (int i = 0; i < LENGTH(known_options); i++)
        if (equal(known_options[i].name, name))
            return &known_options[i];
    return NULL;
}

static void set_option(Options *options, Option option, const char *value)
{
    void *const field = (char *)options + option.field;
    if (option.kind == FLAG && value)
        die(format("%s takes no value", option.name));
    if (option.kind != FLAG && (!value || !*value))
        die(format("%s needs a value", option.name));
    if (option.kind == FLAG)
        *(bool *)field = true;
    else if (option.kind == TEXT)
        *(const char **)field = value;
    else
        *(int64_t *)field =
            read_limit(option.name, value, option.kind == SECONDS ? SECOND : MEGABYTE);
}

static void repeat_option(Invocation *invocation, Option option, const char *value)
{
    const char *words = option.name;
    if (value)
        words = format("%s%s%s", option.name, option.fallback ? "=" : " ", quoted(value));
    if (option.repetition != DROPPED)
        add(option.repetition == CARRIED ? &invocation->options : &invocation->selection, words);
}

/* The first operand is the problem, unless it is a file. */
static Request with_operands(Request request, List operands, List problems, Languages languages)
{
    const char *const first = operands.at[0];
    const bool is_problem = contains(problems, first) || is_folder(first) ||
                            (!is_file(first) && !language_of(languages, first));
    if (matches(lower_case(first), ARCHIVE) && is_file(first))
        die(format("%s is an archive: unpack it first", first));
    if (is_problem)
        request.name = matches(first, "^/+$") ? "/" : without(first, "/+$");
    add_all(&request.files, (List){operands.at + is_problem, operands.count - is_problem});
    return request;
}

static void check_options(const Options *options, List given)
{
    if (options->request.command && options->request.files.count > 0)
        die("--run takes the place of a FILE; put the whole command in quotes");
    const char *const misfit = first_match(given, "^--(fix|hint|csv|input)$");
    if (options->request.is_check && misfit)
        die(format("%s needs a FILE to judge", misfit));
    const char *const judging =
        first_match(given, "^--(fix|hint|csv|input|run|stress|sanitize|.*-limit)$");
    if ((options->show || options->save) && judging)
        die(format("%s judges nothing, so it does not go with %s",
                   options->show ? "--show" : "--save", judging));
    if (options->request.generator && !is_file(options->request.generator))
        die(format("cannot read the file %s", options->request.generator));
    for (int i = 0; i < LENGTH(clashes); i++)
        if (contains(given, clashes[i].first) && contains(given, clashes[i].second))
            die(format("%s %s, so it does not go with %s", clashes[i].first, clashes[i].reason,
                       clashes[i].second));
}

Options read_options(const char *self, List words, const char *root, Languages languages)
{
    const List problems = list_problems(root);
    Options options = {.invocation.self = self};
    List given = {0}, operands = {0};
    bool has_ended = false;
    for (int i = 0; i < words.count && !options.help; i++) {
        const char *const word = words.at[i];
        const Option *const option = option_in(word);
        if (has_ended || word[0] != '-' || (!option && is_file(word))) {
            add(&operands, word);
        } else if (option) {
            const char *value = strchr(word, '=') ? strchr(word, '=') + 1 : option->fallback;
            if (!value && option->kind != FLAG) {
                i++;
                value = words.at[i];
            }
            set_option(&options, *option, value);
            repeat_option(&options.invocation, *option, value);
            add(&given, option->name);
        } else if (equal(word, "--")) {
            has_ended = true;
        } else {
            die(format("unknown option %s; see --help", word));
        }
    }
    if (options.version) {
        puts("tilings-judge " VERSION);
        exit(0);
    }
    const bool judges = !options.show && !options.save;
    const bool lacks_file =
        operands.count == 0 ||
        (operands.count == 1 && !options.request.command && contains(problems, operands.at[0]));
    if (options.help || (judges && lacks_file)) {
        print_usage(options.help ? stdout : stderr, self, root, languages);
        exit(options.help ? 0 : 2);
    }
    options.invocation.is_searching = options.fix_time > 0 || options.hint_time > 0;
    Request *const request = &options.request;
    if (operands.count == 0 && !request->fields && !request->generator)
        add(&operands, ".");
    if (operands.count > 0)
        *request = with_operands(*request, operands, problems, languages);
    request->wants_stress = options.stress_time > 0;
    request->is_given_only = request->input && !options.invocation.is_searching;
    request->is_check = judges && request->files.count == 0 && !request->command;
    options.is_class = options.csv || request->files.count > 1 ||
                       (request->files.count == 1 && is_folder(request->files.at[0]));
    check_options(&options, given);
    return options;
}
