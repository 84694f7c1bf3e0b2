# Kattis packages, and the setter's check.
# shellcheck disable=SC2016 # for the validators
. tests/lib/check.sh
. tests/lib/judging.sh
with_doublers
new='problem_format_version: 2025-09'

# package YAML: a fresh one, p, whose one case has the answer "Yes 6".
package() {
    rm -rf p
    put p/problem.yaml "$1\n"
    put_case p/data/secret/g1/1 3 'Yes 6' ans
    put p/generators/stray.in ''
}

# prints STATUS OUTPUT [PATTERN]
prints() {
    put output "$2"
    check "$(cat p/problem.yaml): $2" judged "$1" "${3:-*}" p --run 'cat output'
}

package 'name: "It'\''s: an [odd # name"\nkeywords: [interactive]\nsource: &a !tag {'
prints 0 ' yes\n\n6' "Note: the time limit is 2 s, this judge's default.${nl}AC *(secret/g1/1)*"
prints 1 'Yes 6.0\n'
prints 1 'Yes 6 7\n'
package 'validator_flags: case_sensitive # space_change_sensitive'
prints 1 'yes 6\n'
prints 0 'Yes  6'
package "validator_flags:\r\n  'space_change_sensitive'\r"
prints 1 'Yes 6'
prints 0 'yes 6\n'
package 'validator_flags: >\n  float_absolute_tolerance\n  1'
prints 0 'Yes 7\n'
prints 1 'Yes 7.5\n'
package 'validator_flags: float_relative_tolerance 0.5'
prints 0 'Yes 9\n'
put p/data/testdata.yaml 'output_validator_flags: case_sensitive\n'
prints 1 'yes 9\n'
put p/data/secret/g1/testdata.yaml 'output_validator_flags: ""\n'
prints 0 'yes 9\n'
package "$new"
put p/data/secret/test_group.yaml 'output_validator_args:\n- float_tolerance\n- "0.1"\n'
prints 0 'Yes 6.5\n'
put p/data/secret/g1/1.yaml 'output_validator_args: [float_tolerance,\n  0.01]\n'
prints 1 'Yes 6.5\n'
put p/limits.sh 'tolerance=0.2\n'
prints 0 'Yes 6.5\n'
group "the default validator"

package ''
put_script p/output_validators/any.sh 'exit 42'
put_case p/data/invalid_input/1 1 1 ans
put p/answer_validators/a.py ''
put p/data/secret/g1/1.png ''
put p/data/secret/notes.txt ''
unused='answer_validators/, output_validators/, data/invalid_input/ (1 case), data/secret/notes.txt'
prints 1 7 "*not used: $unused.*WA *"
mv p/data/secret p/data/sample
prints 0 'Yes 6' '*Note: data/secret has no case*AC *'
put p/generators/generators.yaml ''
prints 2 'Yes 6' '*its secret tests have not been generated*'
group "what is not used"

validator='[ "$(cat "$1") $(cat "$2") $4" = "3 Yes 6 flag" ] || exit 1
    grep -q fine && exit 42; echo "not fine" >"$3judgemessage.txt"; exit 43'
package 'validation: custom\nvalidator_flags: flag'
prints 2 fine '*declares an output validator, but it is missing'
put_script p/output_validators/one.sh "$validator"
put p/output_validators/validate.ctd.template ''
prints 0 fine '*not used: output_validators/validate.ctd.template.*AC *'
prints 1 bad '*  checker   not fine*WA *'
put p/output_validators/other.kt ''
prints 2 fine '*other.kt cannot be run*'
rm p/output_validators/other.kt
put p/problem.yaml 'validation: custom\n'
put p/data/testdata.yaml 'output_validator_flags: {name: one, flags: flag}\n'
prints 0 fine
put p/output_validators/two/a.c 'int verdict(void);\nint main(void) { return verdict(); }\n'
put p/output_validators/two/b.c 'int verdict(void) { return 43; }\n'
prints 2 fine '*gives flags to only one*'
put p/data/testdata.yaml 'output_validator_flags: flag\n'
prints 1 fine
put p/output_validators/two/b.c 'int verdict(void) { return 0; }\n'
prints 2 fine '*two/a.c failed on the input secret/g1/1 *exit code 0*exit with 42 to accept*'
put p/problem.yaml 'validation: default\n'
rm p/data/testdata.yaml
prints 0 'Yes 6'
package "$new"
put p/data/test_group.yaml 'output_validator_args: [flag]\n'
put p/output_validator/build '#!/bin/sh\ncp source run\n'
put p/output_validator/source "#!/bin/sh\n$validator\n"
prints 0 fine
check "it is built in a copy" test ! -e p/output_validator/run
put p/output_validator/source '#!/bin/sh
    grep -q 6 && echo 1 >"$3score_multiplier.txt" || echo 0.5 >"$3score_multiplier.txt"; exit 42'
prints 0 6
prints 1 5 '*it gets 0.5 points*'
put p/output_validator/source '#!/bin/sh\ngrep -c 6 >"$3score.txt"; exit 42'
prints 0 6
prints 1 5 '*it gets 0 points, and the answer gets 1*'
prints 0 '6\n6'
put p/problem.yaml 'validation: custom score\ngrading: {objective: min}\n'
put p/output_validator/source '#!/bin/sh\ngrep -c 6 >"$3score.txt" || exit 43; exit 42'
prints 1 '6\n6'
put p/output_validator/source '#!/bin/sh
    grep -q 6 && echo 0.5 >"$3score_multiplier.txt" && exit 42; exit 43'
prints 0 6
package 'limits: {memory: 64, output: 1}'
check "its own limit on output" judged 1 '*1 MB of output*OLE *' p --run 'yes | head -c 2000000'
check "is for both streams" judged 1 '*OLE *' \
    p --run 'yes | head -c 600000; yes | head -c 600000 >&2'
package "$new"
put p/output_validator/rule.h 'struct verdict { int code; };\nstruct verdict rule(void);\n'
put p/output_validator/main.c '#include "rule.h"\nint main(void) { return rule().code; }\n'
put p/output_validator/rule.c '#include "rule.h"\n#include <stdio.h>
    struct verdict rule(void) { int n = 0; scanf("Yes %%d", &n);
    return (struct verdict){43 - (n == 6)}; }'
prints 0 'Yes 6'
package "$new"
put_case p/data/sample/1 3 'Yes 7' ans
put_script p/output_validator/run 'grep -cxFf "$2" >"$3score.txt"; exit 42'
prints 0 'Yes 6'
prints 1 'Yes 7' '*secret/g1/1*WA *'
package 'validation: custom'
put_case p/data/secret/g1/1 3 '6 because' ans
put_script p/output_validators/first.sh 'read -r n _; [ "$n" = 6 ] && exit 42; exit 43'
prints 0 6
group "its own validator"

# refused PATTERN YAML [PATH TEXT]
refused() {
    package "$2"
    [ $# -lt 3 ] || put "p/$3" "$4"
    prints 2 'Yes 6' "*$1*"
}

refused 'is interactive' 'validation: custom interactive'
refused 'is multi-pass' "$new\ntype: [pass-fail, multi-pass]"
refused 'is output-only' "$new\ntype:\n  - submit-answer"
refused 'does not know odd' 'type: odd'
refused 'has constants' "$new\nconstants: {most: 5}"
refused 'included code' '' include/c/main.c ''
refused 'a grader' '' graders/sum.py ''
refused 'gives arguments' "$new" data/secret/g1/1.yaml 'args: [x]'
refused 'further files' "$new" data/secret/g1/1.files/a.txt ''
refused '2.in is missing' '' data/sample/2.ans ''
refused '2.ans is missing' '' data/sample/2.in ''
refused 'is named after the case secret/g1/1' '' data/secret/g1/1.ok ''
refused 'named like a case or a setting' '' data/secret/testdata.yml ''
refused 'named like a case or a setting' '' data/test_groups.yaml ''
refused 'static validator' "$new" data/secret/test_group.yaml 'static_validation_score: 5'
refused 'no key validator_flag here' 'validator_flag: case_sensitive'
refused 'no key validator_flags here' "$new\nvalidator_flags: case_sensitive"
refused 'no key memory here' 'memory: 64'
refused 'limits: * no key time_multiplier here' "$new\nlimits: {time_multiplier: 3}"
refused 'no key ac here' "$new\nlimits:\n  time_multipliers: {ac: 3}"
refused 'no key objectiv here' 'grading: {objectiv: min}'
refused 'no key flags here' '' data/testdata.yaml 'flags: x'
refused 'no key on_reject here' "$new" data/secret/test_group.yaml 'on_reject: break'
refused 'no key max_score here' "$new" data/secret/g1/1.yaml 'max_score: 1'
refused 'no key time_limit here' '' domjudge-problem.ini 'time_limit = 1'
refused 'checked by a program on its DOMjudge' '' domjudge-problem.ini 'special_compare = float'
refused 'run by a script on its DOMjudge' '' domjudge-problem.ini 'special_run = talk'
refused 'no validator called v' '' data/testdata.yaml 'input_validator_flags: {name: v, flags: 9}'
refused 'not 2099' 'problem_format_version: 2099'
refused 'has no flag float' 'validator_flags: float 1'
refused 'needs a number after it' 'validator_flags: float_tolerance'
refused 'validator_flags: write it as a plain text' 'validator_flags: *anchor'
refused 'given twice' 'type: scoring\ntype: pass-fail'
refused 'needs KEY: VALUE' 'validation custom'
refused 'memory needs a number' 'limits:\n  memory: $(true)'
package ''
ln -s "$PWD/one" p/data/secret/2.in
prints 2 6 '*data/secret/2.in leads out of the package'
package 'problem_format_version: 2023-07-draft\nvalidation: default\nlanguages: [c]
limits: {code: 1}'
prints 0 'Yes 6' '*not used: languages in problem.yaml, the limit on code *AC *'
group "what is refused"

package "$new\nlimits: {time_limit: 0.05, memory: 64}"
check "stated" judged 1 'Note: *0.05 s, from problem.yaml.*not finished after 0.05 s*' \
    p --run 'while :; do :; done'
put p/limits.sh 'seconds=3\n'
prints 0 'Yes 6' 'Note: the time limit is 3 s, from limits.sh.*'
package ''
put p/.timelimit '7\r\n'
prints 0 'Yes 6' 'Note: the time limit is 7 s, from .timelimit.*'
put p/domjudge-problem.ini "timelimit='8'\n"
prints 0 'Yes 6' 'Note: the time limit is 8 s, from domjudge-problem.ini.*'
package "$new\nlimits:\n  time_resolution: 30"
from_n p/submissions/accepted/right.c 'printf("Yes %lld\n", 2 * n);'
prints 0 'Yes 6' 'Note: the time limit is 30 s, worked out *: 2 times the * ms of right.c*'
put p/submissions/wrong_answer/slow.c '#include <time.h>
int main(void) { while (clock() < CLOCKS_PER_SEC / 10) {} }\n'
prints 0 'Yes 6' 'Note: * ms of slow.c*'
put p/submissions/submissions.yaml 'wrong_answer: {use_for_time_limit: false}\n'
prints 0 'Yes 6' 'Note: * ms of right.c*'
rm -r p/submissions/wrong_answer p/submissions/submissions.yaml
group "the time limit"

put_script p/input_validators/small.sh 'read -r n; [ $n -le "${1:-50}" ] && exit 42'
check "--input" expect 4 1 '*  expected  Yes 8*' '' sh "$root/scripts/judge.sh" --input - p twice
check "an illegal one" expect 51 2 '' '*small.sh rejects it*' \
    sh "$root/scripts/judge.sh" --input - p twice
put p/problem.yaml "$new\nlimits:\n  time_limit: 0.2\n"
put p/input_validators/format.ctd ''
from_n p/submissions/wrong_answer/square.c 'printf("Yes %lld\n", n * n);'
from_n p/submissions/time_limit_exceeded/spins/main.c 'for (;;) rand();'
from_n p/submissions/run_time_error/aborts.c 'abort();'
put p/submissions/accepted/other.kt ''
put p/submissions/accepted/old.py '#!/usr/bin/python2\n'
put p/submissions/accepted/several/a.c ''
put p/submissions/accepted/several/b.c ''
cp p/submissions/accepted/right.c p/submissions/accepted/second.c
put p/submissions/ideas/idea.c ''
put p/submissions/loose.c ''
put p/submissions/README.md ''
check "all as declared" judged 0 'Note: *format.ctd is not run*
skipped  submissions/accepted/old.py * it is in Python 2
skipped  submissions/accepted/other.kt * no language for .kt
ok       submissions/accepted/right.c * accepted * AC * ms
*skipped  submissions/accepted/several * several source files
skipped  submissions/ideas/idea.c * declares no verdict
skipped  submissions/loose.c * in no verdict?s folder
ok       submissions/run_time_error/aborts.c * RE   secret/g1/1 *
ok       submissions/time_limit_exceeded/spins/main.c * TLE  secret/g1/1 *
ok       submissions/wrong_answer/square.c * WA   secret/g1/1 *
OK  10 solutions: 5 as declared, 5 skipped; 1 stored input, all valid' p
rm -r p/submissions/time_limit_exceeded p/submissions/accepted/[os]*
mv p/submissions/run_time_error/aborts.c p/submissions/wrong_answer
check "another verdict" judged 1 '*DIFFERS *aborts.c *wrong_answer *RE *FAIL *' p

# declared STATUS PATTERN YAML
declared() {
    put p/submissions/submissions.yaml "$3\n"
    check "$3" judged "$1" "$2" p
}

crashes='wrong_answer: {permitted: [AC, WA, RTE], required: [WA, RTE]}'
declared 1 '*DIFFERS *aborts.c *RE *' 'wrong_answer/{a,b}*:\n  permitted: [RTE]'
declared 0 '*not used: score and message in *, lost in submissions.yaml*ok *aborts.c *RE *OK *' \
    "$crashes\nlost:\n  score: 5"
declared 1 '*DIFFERS *square.c *WA * by submissions.yaml: */s*: secret/g1*FAIL *' \
    "$crashes\n'*/s*':\n  secret/g1:\n    permitted: [AC]"
declared 2 '*secret/g9: there is no such case or group' 'accepted:\n  secret/g9: {required: [AC]}'
declared 2 '*no key permited here*' 'accepted: {permited: [AC]}'
put_case p/data/secret/g2/1 4 'Yes 8' ans
put_case p/data/secret/g3/1 5 'Yes 10' ans
from_n p/submissions/partial/g1.c 'while (n == 4) rand(); printf("Yes %d\n", 6);'
groups="$crashes\npartial:\n  secret/g{,0}1: {permitted: [AC]}\n  secret/g2: {required: [TLE]}"
declared 1 '*DIFFERS *g1.c *WA *secret/g3/1 *' "$groups\n  secret/g3: {permitted: [AC]}"
declared 0 '*ok *g1.c *WA *secret/g3/1 *OK *' "$groups\n  secret/g3: {required: [WA]}"
rm -r p/submissions/partial p/data/secret/g[23]
put p/submissions/submissions.yaml "$crashes\n"
put p/data/secret/test_group.yaml 'input_validator_args:\n  small: ["2"]\n'
check "an invalid input" judged 1 '*INVALID  p/data/secret/g1/1.in: *FAIL *1 invalid' p
put p/data/secret/g1/testdata.yaml 'input_validator_flags: 3\n'
check "a group's own flags" judged 0 '*all valid' p
put p/data/secret/g1/testdata.yaml 'input_validator_flags:\n  name: small\n  flags: "1"\n'
rm p/data/secret/test_group.yaml
check "a legacy map" judged 1 '*1 invalid' p
rm p/data/secret/g1/testdata.yaml
from_n p/submissions/wrong_answer/rare.c 'printf("Yes %lld\n", 2 * n + (n > 20));'
check "a survivor" judged 1 '*SURVIVES *rare.c *AC *FAIL *1 wrong but not caught*' p
put p/limits.sh "fields='n 1 50'\n"
report=$(sh "$root/scripts/judge.sh" p || :)
check "is killed" matches "$report" "*rare.c gets WA on a generated input:$nl  input     21$nl*"
saved=$(echo "$report" | sed -n 's/^  Saved, to copy into the tests: \(.*\)\.in and .*/\1/p')
cp "$saved.in" "$saved.ans" p/data/secret
check "by a case that can be copied" judged 0 '*OK *2 stored inputs, all valid' p
doubling plain
mkdir -p plain/submissions/wrong_answer
check "nothing to check" judged 2 '*plain has no solution of its own*' plain
cp square.c plain/submissions/wrong_answer
check "a plain folder" judged 0 '*ok *square.c *WA *OK *not validated' plain
group "a setter's check"

package "$new\nlimits: {time_limit: 5}"
put p/submissions/accepted/right.txt '#include <stdio.h>\nint main(void) { puts("Yes 6"); }\n'
put p/submissions/submissions.yaml 'accepted/right.txt: {language: c}\n'
put p/submissions/accepted/-old.c ''
put_case p/data/secret/-old 1 1 ans
put_case 'p/data/secret/a copy/1' 1 1 ans
put p/input_validators/v/most.txt '3\n'
put p/input_validators/v/run '#!/bin/sh\n[ "$1" = "two words" ] && cmp -s - most.txt && exit 42\n'
put p/data/test_group.yaml 'input_validator_args:\n  v: ["two words"]\n'
check "names, languages, arguments and data" judged 0 '*-old.in (the format ignores its name)*
skipped *-old.c *ignores its name
ok *right.txt *AC *1 stored input, all valid' p
put p/data/secret/g1/1.in '3\r\n'
check "the bytes as stored" judged 1 '*INVALID *' p
group "as the specification has it"
