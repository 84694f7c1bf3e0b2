#include "options.h"

#include "files.h"
#include "runner.h"
#include "submission.h"
#include "terminal.h"

#define FIX_SECONDS "30"

static void print_usage(FILE *to, const char *self, List problems, Languages languages)
{
    fprintf(to,
            "usage: %s [options] PROBLEM FILE...\n"
            "  PROBLEM                 one of: %s\n"
            "  FILE                    %s, or any executable\n"
            "                          several files, or a folder, get one row each\n"
            "  --fix[=SECONDS]         search for a small edit that passes, for " FIX_SECONDS " s\n"
            "  --csv                   print the rows as CSV, for a spreadsheet\n"
            "  --run COMMAND           judge this command line, in place of a FILE\n"
            "  --input FILE            judge on this input only; - is stdin\n"
            "  --time-limit SECONDS    for each input: CPU time, or wall time if that is less\n"
            "  --memory-limit MB       peak resident memory\n"
            "  --sanitize              build C or C++ with AddressSanitizer, UBSan and bounds "
            "checks\n"
            "Compiling may take %d s and %d MB.\n"
            "The last line starts with AC, WA, RE, TLE, MLE, OLE or CE. "
            "Exit: 0 for AC, 1 otherwise, 2 for misuse.\n"
            "FILE runs with your own rights, as do the edited copies of --fix: "
            "this is not a sandbox.\n",
            printable(self, WHOLE_LINE), joined(problems, " "), list_extensions(languages),
            COMPILE_SECONDS, COMPILE_MEGABYTES);
}

static Amount amount_of(const char *option, const char *text, double unit)
{
    const double number = strtod(text, NULL);
    if (!matches(text, "^[0-9]*\\.?[0-9]+$") || number < 0.001 || number > 1000000)
        die(format("%s needs a number from 0.001 to 1000000, got '%s'", option, text));
    return (Amount){text, (int64_t)(number * unit + 0.5)};
}

static void set_value(Options *options, const char *name, const char *value)
{
    if (!value || !*value)
        die(format("%s needs a value", name));
    if (equal(name, "--run"))
        options->command = value;
    else if (equal(name, "--input"))
        options->input = value;
    else if (equal(name, "--time-limit"))
        options->time_limit = amount_of(name, value, SECOND);
    else if (equal(name, "--memory-limit"))
        options->memory_limit = amount_of(name, value, MEGABYTE);
    else
        options->fix = amount_of(name, value, SECOND);
}

static void add_operand(Options *options, const char *word)
{
    if (options->problem)
        add(&options->files, word);
    else
        options->problem = word;
}

Options read_options(const char *self, List words, List problems, Languages languages)
{
    Options options = {.self = self};
    bool ended = false;
    for (int i = 0; i < words.count; i++) {
        const char *const word = words.at[i];
        if (ended || word[0] != '-') {
            add_operand(&options, word);
        } else if (matches(word, "^--(run|input|time-limit|memory-limit|fix)=")) {
            const size_t length = strcspn(word, "=");
            set_value(&options, copy_of(word, length), word + length + 1);
        } else if (matches(word, "^--(run|input|time-limit|memory-limit)$")) {
            i++;
            set_value(&options, word, words.at[i]);
        } else if (equal(word, "--fix")) {
            set_value(&options, word, FIX_SECONDS);
        } else if (equal(word, "--sanitize")) {
            options.sanitize = true;
        } else if (equal(word, "--csv")) {
            options.csv = true;
        } else if (equal(word, "--")) {
            ended = true;
        } else if (equal(word, "-h") || equal(word, "--help")) {
            print_usage(stdout, self, problems, languages);
            exit(0);
        } else if (is_file(word)) {
            add(&options.files, word);
        } else {
            die(format("unknown option %s; see --help", word));
        }
    }
    if (!options.problem || (!options.command && options.files.count == 0)) {
        print_usage(stderr, self, problems, languages);
        exit(2);
    }
    if (options.command && options.files.count > 0)
        die("--run takes the place of a FILE; put the whole command in quotes");
    if (options.command && options.csv)
        die("--csv gives a row to each FILE, so it does not go with --run");
    return options;
}
