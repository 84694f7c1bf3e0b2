/* What a problem's folder holds, in the same form for every layout. */
#pragma once
#include "../base/yaml.h"
#include "../program/program.h"
#include "comparing/compare.h"
#include "programs/reach.h"

/* What the command line says of the problem. Each text may be NULL. */
typedef struct {
    const char *name; /* one of ours, or a folder; without one, the first file's folder is meant */
    List files;       /* those to be judged */
    const char *command; /* what is judged in place of a file */
    const char *input;   /* the user's own, which needs an answer */
    const char *brute, *generator, *checker, *fields;
    bool is_stored_only, wants_stress;
    bool is_given_only; /* no input but the user's will be run */
    bool is_check;      /* there is no file: the problem's own solutions are to be judged */
} Request;

/* What a layout is given to read. */
typedef struct {
    const Places *places;
    Languages languages;
    const char *folder;
    Request request;
} Site;

/* How the outputs of a group of inputs are judged. */
typedef struct {
    Comparison comparison;
    List checker_flags, validator_flags;
    Yaml flags_by_validator; /* further ones, under the name of each */
    bool is_unscored;        /* an output that the checker takes passes, whatever its points */
} Grading;

typedef enum { STORED, REMEMBERED, GENERATED } Origin;

/* What one run reads. It may hold several of the problem's *cases*. */
typedef struct {
    const char *name, *path;
    const char *answer;     /* a path, or NULL if there is none to trust */
    const Grading *grading; /* NULL for the problem's own */
    Origin origin;
    const char *file, *answer_file; /* the user's files that those paths are copies of, or NULL */
    bool has_own_answer;            /* it is stored, and does not depend on the reference's reach */
    bool may_be_scratch; /* it is input.txt with output.txt, which programs often leave behind */
    int seed;            /* that a generator made it from, or 0 */
    Stage stage;         /* if the fields made it */
    bool is_optional;    /* it is one of many small generated ones */
    bool is_extra;       /* it is from a further round, and its files go once it has passed */
    bool is_shrunk;      /* then its name, file and seed are those of the input that it came from */

    bool is_measured; /* and so has the next two */
    Extent extent;
    InputSizes sizes; /* none unless it fits the fields */
} Input;

typedef struct {
    Input *at;
    int count;
} Inputs;

/* The verdicts, by name, that a solution is declared to get on some of the stored inputs. */
typedef struct {
    const char *inputs; /* a glob for their names or their groups, or NULL for all */
    List permitted;     /* each of them gets one of these */
    List required;      /* one of them gets one of these, unless the list is empty */
    bool sets_time;     /* a time limit that is worked out goes by these runs */
    const char *where;  /* its place in submissions.yaml, or NULL */
} Expectation;

typedef struct {
    Expectation *at;
    int count;
} Expectations;

/* One of the problem's own. It has to meet all its expectations. */
typedef struct {
    const char *path, *declared;
    const Language *language;
    Expectations expectations;
    const char *obstacle; /* why it cannot be judged, or NULL */
} Solution;

typedef struct {
    Solution *at;
    int count;
} Solutions;

typedef enum { AS_TESTLIB, AS_POLYGON, AS_KATTIS, AS_CMS } Protocol;

/* Where a package states no time limit, it is a multiple of its slowest accepted run. */
typedef struct {
    double multiplier;  /* 0 if the limit is not worked out */
    int64_t resolution; /* it is rounded up to a multiple of this */
} Timing;

/* What holds for all the problems of a layout. */
typedef struct {
    bool covers_domain;        /* with its stored inputs, which come smallest first */
    bool has_trusted_programs; /* they have no reach and no time limit, and take no user's flags */
    bool has_true_counts;      /* its reference takes any modulus as its argument */
    bool is_for_boj;           /* or for Algospot: what those would refuse is worth a note */
    bool takes_any_layout;     /* an input may be sloppy, and is laid out afresh by the fields */
    bool has_exact_bytes;      /* a setter's check takes each case as it is stored, CRLF and all */

    /* A setter has made its files, so they are taken as they are, and every language gets the same
     * limits. Packages are so. */
    bool is_published;

    bool answers_may_be_hints; /* a stored answer need not be a right output */
} Properties;

/* Each program is a path, and any may be absent. */
typedef struct {
    Properties properties;
    Inputs inputs; /* the user's own files, in the order of running */
    Grading grading;

    List references; /* the first that builds is used */
    bool is_brute;
    const char *generator;
    const char *suite;         /* a generate.c, which writes a whole suite of inputs at once */
    List checkers, validators; /* all have to accept */
    Protocol protocol;
    bool prefers_low_scores;
    List legal_codes;    /* with which a validator accepts */
    const char *headers; /* a folder of them, for those programs */

    List settings;           /* lines of NAME VALUE, which limits.sh overrides */
    const char *limits;      /* the limits.sh */
    const char *time_origin; /* for a package, where its time limit is from */
    Timing timing;
    const char *input_name, *output_name; /* files in place of stdin and stdout */

    Solutions solutions;
    const char *owner; /* in a folder of several problems, what this one's files are named after */
    const char *if_empty; /* what to say if there is no input at all */
    List unused;          /* files and folders that play no part, as the report names them */
    List misplaced;       /* paths among which a checker or a limits.sh would not be read */
    List notes;
} Contents;
