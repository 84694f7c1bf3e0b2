# The judge on a class's folder, as a table and as CSV.
. tests/lib/check.sh
. tests/lib/judging.sh

mkdir class class/late class/absent class/1-2 'class/Kim, "J"' none
in_c 'puts("2\n6");' class/가나.c
in_c 'int n; scanf("%*d"); while (scanf("%d", &n) == 1) puts(n == 4 ? "2" : "-1000000001");' \
    "class/b$(printf '\033').c"
in_c 'for (;;);' class/late/c.c
in_c 'lost;' class/late/d.c
in_c 'void lost(void); lost();' 'class/Kim, "J"/=1+1.c'
in_c 'fputs("ValueError: no\n", stderr); return 1;' class/1-2/e.c
cp two class/notes.txt
cp two class/late/hw.ZIP
script 'exit 0'
mv mine class/grade
ln -s nowhere class/gone.c
ln -s late class/link

check "a folder" judged 1 "\
RE       class/1-2/e.c          1 / 4  ValueError: no
CE       class/Kim, \"J\"/=1+1.c         undefined *lost*
skipped  class/absent/                 a folder with nothing to judge
WA       class/b?x1B.c          1 / 5  a negative remainder
skipped  class/gone.c                  a dangling link
skipped  class/grade                   an executable, *
TLE      class/late/c.c         1 / 4  not finished after 0.05 s
CE       class/late/d.c                d.c:3:*lost*
skipped  class/late/hw.ZIP             an archive; unpack it first
skipped  class/link                    a link to a folder, *
skipped  class/notes.txt               an unknown extension, .txt
AC       class/가나.c
WA  12 files: 1 AC, 1 WA, 1 RE, 1 TLE, 2 CE, 6 skipped" \
    --input two --time-limit 0.05 asymtiling class
check "all accepted" judged 0 "*no extension${nl}AC  2 files: 1 AC, 1 skipped" \
    --input two asymtiling class/가나.c two
check "a named executable" judged 1 "WA *no output$nl*" --input two asymtiling class/grade two
check "a file is missing" judged 2 "error *cannot read*${nl}error  2 files: *" \
    --input two asymtiling lost.c two
check "nothing to judge" judged 2 '*found no file to judge*' --input two asymtiling none
group "the table"

rm -r class/late class/link class/grade class/gone.c class/notes.txt class/b*
cr=$(printf '\r') mark=$(printf '\357\273\277')
cd class
slow_check "--csv" expect '' 1 "\
${mark}folder,file,verdict,passed,run,total,smallest failing input,diagnosis$cr
'1-2,e.c,RE,0,1,1,'1 / 4,ValueError: no$cr
\"Kim, \"\"J\"\"\",'=1+1.c,CE,0,0,1,,undefined *lost*$cr
absent,,skipped,,,,,a folder with nothing to judge$cr
.,가나.c,AC,1,1,1,,$cr" 'RE  4 files: 1 AC, 1 RE, 1 CE, 1 skipped' \
    sh "$root/scripts/judge.sh" --csv --input ../two asymtiling -- *
cd ..
check "one file" expect '' 0 "*${nl}class,가나.c,AC,1,1,1,,$cr" 'AC  1 file: 1 AC' \
    sh "$root/scripts/judge.sh" --csv --input two asymtiling class/가나.c
mkdir roll roll/20231234 roll/007 roll/1234567890123456 "roll/$(printf '\261\350')" \
    "roll/$(printf '\300\314')" 'roll/b;=1+1;' roll/＝1
cd roll
check "names" expect '' 0 "*diagnosis$cr
'007,*$nl'1234567890123456,*${nl}20231234,*$nl\"b;'=1+1;\",*
?xB1?xE8,*$nl?xC0?xCC,*$nl'＝1,*" '*' \
    sh "$root/scripts/judge.sh" --csv --input ../two asymtiling -- * ../class/가나.c
group "CSV"
