# Polygon's packages, and CMS's tasks.
# shellcheck disable=SC2016 # for the checkers
. tests/lib/check.sh
. tests/lib/judging.sh
with_doublers
from_n files.c 'fscanf(fopen("input.txt", "r"), "%lld", &n);
    fprintf(fopen("output.txt", "w"), "%lld\n", 2 * n);'

put p/tests/01 '3\r\n'
put p/tests/01.a '6\r\n'
put p/files/testlib.h '#include <stdio.h>\n#include <stdlib.h>\nenum { OK, WRONG };\n'
put 'p/own/a&b.c' '#include <testlib.h>\nint main(int c, char **v) { int got = 0;
    fscanf(fopen(v[2], "r"), "%%d", &got); if (got == 8) abort();
    return got == 6 || got == -6 ? OK : WRONG; }\n'
put p/files/valid.c '#include <stdio.h>\n#include <string.h>\nint main(int c, char **v) { int n;
    scanf("%%d", &n); return c < 3 || strcmp(v[2], "tests") || n > (c > 4 ? 2 : 9) ? 3 : 0; }\n'
mkdir p/solutions
cp twice.c square.c p/solutions
cat >problem.xml <<'EOF'
<?xml version="1.0" encoding="utf-8"?>
<problem short-name="a > b">
  <!-- <interactor/> -->
  <judging input-file="" output-file=''>
    <testset name="tests">
      <time-limit> 1500 </time-limit>
      <memory-limit>67108864</memory-limit>
      <test-count>1</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
    </testset>
  </judging>
  <assets>
    <checker type="testlib"><source path="own/a&amp;b.c"/>
      <testset><test-count>9</test-count></testset></checker>
    <validators><validator><source path="files/valid.c"/></validator></validators>
    <solutions>
      <solution tag="wrong-answer"><source path="solutions/square.c"/></solution>
      <solution tag="main"><source path="solutions/twice.c"/></solution>
      <solution tag="do-not-run"><source path="solutions/twice.c"/></solution>
    </solutions>
  </assets>
</problem>
EOF

# edited STATUS PATTERN SED_SCRIPT ARGUMENTS...
edited() {
    code=$1 pattern=$2
    sed "$3" problem.xml >p/problem.xml
    shift 3
    check "$pattern" judged "$code" "$pattern" p "$@"
}

edited 0 "Note: the time limit is 1.5 s, from problem.xml.${nl}AC *(tests/01)*" '' --run 'echo -6'
edited 0 '*ok *square.c *wrong-answer *WA *tests/01*ok *main *AC *skipped *OK *all valid' ''
edited 1 '*SURVIVES *twice.c *FAIL *' 's/do-not-run/rejected/'
edited 2 '*a&b.c failed on *SIGABRT*' '' --run 'echo 8'
echo 11 >large
edited 2 '*valid.c rejects it: exit code 3' '' --input large twice
in_c 'for (int i = 0; i < 25000; i++) *(volatile char *)malloc(4000) = 1;'
edited 1 '*more than 64 MB*' '' mine.c
named="s/input-file=.*''/input-file=\"input.txt\" output-file=\"output.txt\"/"
edited 0 '*has to read input.txt, and write output.txt*AC *' "$named" files.c
edited 1 '*  got       (nothing)*WA *' "$named" twice
edited 2 '*--run would leave them in your folder*' "$named" --run 'echo 6'
edited 2 '*has to be a plain name*' 's|input-file=""|input-file="../x"|' twice
edited 2 '*tests/02 is missing*run sh doall.sh in p*' 's/count>1/count>2/' twice
edited 2 '*is interactive*' 's/<validators>/<interactor\/>&/' twice
edited 2 '*is multi-pass*' 's/<judging/& run-count="2"/' twice
edited 2 '*has a grader*' 's|<assets>|<resources><asset name="solution"/></resources>&|' twice
edited 2 '*declares a checker, but p/own/lost.c is missing' 's/a&amp;b/lost/' twice
edited 2 '*the path ../01 leads out of the package' 's|>tests/%02d<|>../%02d<|' twice
edited 2 '*has to be like tests/%02d*' 's/%02d</%s%n</' twice
edited 2 '*<judging> is malformed, or is not closed' '/<\/judging>/d' twice
edited 1 '*INVALID *' 's|</test-count>|&<test group="small"/>|; /wrong-answer/d'
edited 2 '*<test-count> is 1, but <tests> lists 2' 's|</test-count>|&<test/><test/>|' twice
rm p/tests/01.a
edited 0 '*AC *' '' twice
edited 1 '*  expected  6*WA *' '' square
edited 2 '*tests/01.a is missing*' '/tag="main"/d' twice
put p/tests/01.ans '6\n'
edited 2 '*01.ans is named after the case tests/01*' '' twice
mv p/tests/01.ans p/tests/02
edited 2 '*tests/02 is named like a case*count of cases*' '' twice
mv p/tests/02 p/tests/notes
put p/files/tests/checker-tests/01 ''
edited 0 '*not used: tests/notes, files/tests/checker-tests/*AC *' '' twice
group "Polygon"

# task YAML: a fresh one, p.
task() {
    rm -rf p
    put p/task.yaml "$1\n"
    put p/input/input0.txt '3\n'
    put p/output/output0.txt '6 x\ny\n\n'
}

task 'timeout: 3\ninfile: ""\noutfile:'
check "words, line by line" judged 0 "Note: *3 s, from task.yaml.${nl}AC *(input0)*" \
    p --run 'printf " 6  x\ny"'
check "a line break counts" judged 1 '*WA *' p --run 'echo 6 x y'
check "and so does letter case" judged 1 '*WA *' p --run 'printf "6 X\ny"'
put_script p/cor/correttore 'grep -q x "$2" || exit; grep -q 6 "$3" && echo 1.0 && exit
    echo 0.5; echo translate:partial >&2'
check "a full score" judged 0 '*AC *' p twice
check "less" judged 1 '*translate:partial*it scores 0.5*WA *' p square
put_script p/cor/correttore 'grep -q 6 "$3" && echo 1 && exit; echo 0; ! grep -q 9 "$3"'
check "a crash" judged 2 '*correttore failed*exit code 1*' p square
put_script p/cor/correttore 'echo fine'
check "no score" judged 2 '*correttore *failed*has to print a score*' p twice
task 'time_limit: 1'
put p/output/output0.txt '6\n'
mkdir p/sol
{ printf '#if defined EVAL && !defined ONLINE_JUDGE\n' && cat files.c && echo '#endif'; } \
    >p/sol/solution.c
cp square.c p/sol/slow.c
check "files by default" judged 0 '*skipped *sol/slow.c*ok *sol/solution.c*OK *' p
for sign in 'check/manager.cpp=is interactive' 'sol/grader.c=has a grader'; do
    task ''
    put "p/${sign%=*}" ''
    check "${sign%=*}" judged 2 "*${sign#*=}*" p twice
done
task 'output_only: True'
check "output only" judged 2 '*is output-only*' p twice
task 'n_input: 2'
check "a missing test" judged 2 '*input1.txt is missing*cmsMake*' p twice
task 'time_limt: 1'
check "an unknown key" judged 2 '*no key time_limt*' p twice
task 'n_input: 1'
put p/input/input1.txt '3\n'
check "a test too many" judged 2 '*input1.txt is named like a case*' p twice
task 'infile: ""\noutfile: ""'
put p/gen/GEN '#ST: 100\n3 # small\n\n'
check "an unused folder" judged 1 '*not used: gen/*WA *' p twice
put p/gen/GEN '#ST: 100\n3\n#COPY: big.txt\n'
check "as many as gen/GEN has" judged 2 '*input1.txt is missing*' p twice
group "CMS"
