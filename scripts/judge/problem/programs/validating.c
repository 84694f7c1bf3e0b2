#include "validating.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "symptoms.h"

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
static List flags_for(const Pool *validator, Grading grading)
{
    const char *const path = program_of(validator)->source.path;
    const char *const names[] = {file_name(path), stem_of(path), file_name(folder_of(path))};
    for (int i = 0; i < LENGTH(names); i++)
        if (contains(yaml_keys(grading.flags_by_validator), names[i]))
            return yaml_words(yaml_at(grading.flags_by_validator, names[i]));
    return grading.validator_flags;
}

/* One that is stopped, cannot start or is faulty has said nothing about the input. */
static const char *objection_in(const Problem *problem, const Pool *validator, Call call,
                                Input input)
{
    if ((call.run.ending != EXITED && call.run.ending != SIGNALLED) || is_own_fault(call))
        blame(validator, call, occasion_of(problem, input));
    const char *const protest = succeeded(call.run) ? protest_in(printed_and_said(call)) : NULL;
    remove(call.output);
    if (protest && contains(problem->contents.legal_codes, "0"))
        die(format("the problem's %s says \"%.200s\" %s, but exits with 0; it has to exit with 1 "
                   "to reject",
                   program_of(validator)->source.path, protest, occasion_of(problem, input)));
    if (call.run.ending == EXITED &&
        contains(problem->contents.legal_codes, format("%d", call.run.code)))
        return NULL;
    return format("%s rejects it: %s", program_of(validator)->source.path,
                  describe_call(validator, call));
}

List objections_to(const Problem *problem, Inputs inputs)
{
    const List objections = {allocate((size_t)inputs.count * sizeof(char *)), inputs.count};
    Call *const calls = allocate((size_t)inputs.count * sizeof *calls);
    for (int i = 0; i < problem->validators.count; i++) {
        Pool *const validator = problem->validators.at[i];
        for (int j = 0; j < inputs.count; j++)
            calls[j] = (Call){inputs.at[j].path,
                              .arguments = flags_for(validator, grading_for(problem, inputs.at[j])),
                              .output = new_path(problem->places->scratch)};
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

bool can_vouch(const Problem *problem)
{
    return problem->validators.count > 0 ||
           (problem->settings.format && !problem->contents.generator && !problem->contents.suite);
}
