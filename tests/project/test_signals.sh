# However the judge is ended or held up, the submission stays under its limits.
# shellcheck disable=SC2016 # for the submission, or an inner shell
. tests/lib/check.sh
. tests/lib/judging.sh
mkdir "$work/tmp"

# signalled ARGUMENTS...: how the judge ends, and all that is written to fd 4 until none has it
# open. The submission finds the judge in $JUDGE.
signalled() {
    probe peak env TMPDIR="$work/tmp" sh -c 'JUDGE=$$ exec sh "$@"' sh "$root/scripts/judge.sh" \
        --time-limit 60 --input one asymtiling "$@" 4>&1 >/dev/null 2>&1 || echo "exit $?"
}

# ends_with CODE ARGUMENTS...
ends_with() {
    code=$1
    shift
    matches "$(signalled "$@")" "exit $code" && matches "$(ls -A "$work/tmp")" ''
}

lingers='(sleep 20; echo left behind >&4) &'
for signal in HUP=129 INT=130 QUIT=131 TERM=143; do
    script "$lingers kill -${signal%=*} \$JUDGE; sleep 20"
    check "$signal" ends_with "${signal#*=}" mine
done
check "in a class" ends_with 143 mine mine
script "$lingers while kill -INT \$JUDGE; do :; done; sleep 20"
check "INT upon INT" ends_with 130 mine
group "nothing is left behind"

# This one says so if it outlives its limit. A watcher that the judge cannot end lets it go on.
mkfifo stopped
script 'kill -STOP $JUDGE; echo $JUDGE $$ >"${0%/*}/stopped"; while :; do :; done'
{
    read -r judge submission <stopped
    tries=0
    while kill -0 "$submission" 2>/dev/null && [ $tries -lt 300 ]; do
        tries=$((tries + 1))
        sleep 0.1
    done
    kill "$submission" 2>/dev/null && echo "it ran on" >outlived
    kill -CONT "$judge"
} &
check "while the judge is stopped" ends_with 1 --time-limit 0.05 mine
wait
check "the limit holds" test ! -e outlived
if [ -d /proc/self ]; then
    script "$lingers kill -KILL \$JUDGE; sleep 20; echo ran on >&4"
    check "KILL" matches "$(signalled mine)" 'exit 137'
    check "KILL, in a class" matches "$(signalled mine mine)" 'exit 137'
else
    skip "a KILL of the judge, which only Linux passes on at once"
fi
group "the limits outlast the judge"
