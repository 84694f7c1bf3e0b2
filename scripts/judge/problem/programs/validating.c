#include "validating.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "crashes.h"

const char *misfit_of(const Problem *problem, const char *path)
{
    if (!problem->settings.format)
        return NULL;
    char *const text = read_text(path);
    const Reading reading = read_value(problem->settings.format, text);
    free_value(reading.value);
    free(text);
    return reading.error ? reading.error : reading.excess;
}

/* A validator goes by the name of its file, with or without the extension, or of its folder. */
static List flags_for(const Queue *validator, Grading grading)
{
    const char *const path = program_of(validator)->source.path;
    const char *const names[] = {file_name(path), stem_of(path), file_name(folder_of(path))};
    for (int i = 0; i < LENGTH(names); i++)
        if (contains(yaml_keys(grading.flags_by_validator), names[i]))
            return yaml_arguments(yaml_at(grading.flags_by_validator, names[i]));
    return grading.validator_flags;
}

static Call call_on(const Problem *problem, const Queue *validator, Input input)
{
    return (Call){input.path, .arguments = flags_for(validator, grading_for(problem, input))};
}

/* Why the validator rejects the input, or NULL. A validator that passes its limits or has a bug of
 * its own is an error. */
static const char *objection_in(const Problem *problem, const Queue *validator, Call call,
                                Input input)
{
    if (crash_of(call) > BAD_INDEX)
        blame(validator, call, occasion_of(problem, input));
    if (call.run.ending == EXITED && crash_of(call) == NO_CRASH &&
        contains(problem->contents.legal_codes, format("%d", call.run.code)))
        return NULL;
    return format("%s rejects it: %s%s", program_of(validator)->source.path,
                  describe_call(validator, call),
                  succeeded(call.run) ? ", where 42 means legal" : "");
}

List objections_to(const Problem *problem, Inputs inputs)
{
    const List objections = {allocate((size_t)inputs.count * sizeof(char *)), inputs.count};
    Call *const calls = allocate((size_t)inputs.count * sizeof *calls);
    for (int i = 0; i < problem->validators.count; i++) {
        Queue *const validator = problem->validators.at[i];
        for (int j = 0; j < inputs.count; j++)
            calls[j] = call_on(problem, validator, inputs.at[j]);
        call_all(validator, calls, inputs.count, false);
        for (int j = 0; j < inputs.count; j++)
            if (!objections.at[j])
                objections.at[j] = objection_in(problem, validator, calls[j], inputs.at[j]);
    }
    free(calls);
    return objections;
}

const char *objection_to(const Problem *problem, Input input)
{
    return objections_to(problem, (Inputs){&input, 1}).at[0];
}

const char *remark_on(const Problem *problem, Input input)
{
    Queue *const validator = problem->validators.at[0];
    const Call call = call_one(validator, call_on(problem, validator, input));
    List lines = read_lines(call.output, 0, 1);
    add_all(&lines, call.said);
    return first_match(lines, ".");
}

/* A package's validators are built only if inputs are to be made. */
bool can_vouch(const Problem *problem)
{
    const Contents *const contents = &problem->contents;
    return problem->validators.count > 0 ||
           (problem->settings.format && !contents->generator && !contents->suite &&
            (contents->validators.count == 0 || will_generate(problem)));
}
