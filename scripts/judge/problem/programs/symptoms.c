#include "symptoms.h"

#include "../../base/files.h"

enum { FIRST_LINES = 5 };

bool is_own_fault(Call call)
{
    const char *const complaint = complaint_in(call);
    return complaint && !succeeded(call.run) &&
           matches(complaint, "(Name|Reference|Import|ModuleNotFound|NoClassDefFound|Recursion|"
                              "StackOverflow|Memory)Error|Maximum call stack");
}

List printed_and_said(Call call)
{
    List lines = read_lines(call.output, 0, FIRST_LINES);
    add_all(&lines, call.said);
    return lines;
}

const char *protest_in(List lines)
{
    for (int i = 0; i < lines.count; i++)
        if (matches(lower_case(lines.at[i]),
                    "^(wa|wrong|incorrect|fail(ed)?|rejected|invalid|illegal|not ok|error|"
                    "assertion failed|exception in thread)([^a-z]|$)|^(no|false|bad|0|0\\.0+)$"))
            return lines.at[i];
    return NULL;
}
