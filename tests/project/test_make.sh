# The Makefile, from an unpacked release in a folder with a space in its name.
. tests/lib/harness.sh
subject='make'
copy="$work/a folder/tilings" stage="$work/a stage"

run_make() {
    make -s -j2 -C "$copy" CFLAGS=-O0 DESTDIR="$stage" PREFIX=/opt/t "$@"
}

installed() {
    (cd "$stage" && find . -type f | sort | paste -s -d ' ' -)
}

mkdir "${copy%/*}"
check "dist" make -s dist
gzip -dc build/tilings.tar.gz | (cd "${copy%/*}" && tar -xf -)
check "one top folder" matches "$(ls -A "${copy%/*}")" tilings
check "a plain build has no -Werror" not matches "$(unset CFLAGS && make -n -C "$copy")" '*-Werror*'
check "install" run_make install
check "five programs" matches "$(installed | sed 's|\./opt/t/bin/||g')" \
    'asymtiling domino_grid domino_huge tromino tromino_forward'
check "they run" matches "$(echo 4 10 | "$stage/opt/t/bin/domino_grid")" 8160
check "uninstall" run_make uninstall
check "nothing remains" matches "$(installed)" ''
check "new flags" run_make asymtiling CPPFLAGS=-DMODULUS=4
check "take effect" matches "$(echo 1 5 | "$copy/build/asymtiling")" 2
check "LDFLAGS is used" not run_make tromino LDFLAGS=-lno_such_library
check "help" matches "$(run_make help)" '*make test *make install *'
group "dist, install and flags"

# That build's modulus is wrong for the references, which the harness has to notice.
check "a failure is shown" matches "$(cd "$copy" && SEED=5 sh tests/stress.sh asymtiling || echo failed)" \
    "seed 5;*FAIL *input *expected *got *failed"
check "clean" run_make clean
check "leaves the release" matches "$(ls "$copy")" 'Makefile?README.md?asymtiling?domino_grid?scripts?tests?tromino'
group "stress and clean"
