# Gives $work, an empty folder that is removed at the end.
work=$(mktemp -d "${TMPDIR:-/tmp}/tilings.XXXXXX") || exit 2
work=$(cd -P -- "$work" && pwd)
trap 'trap "" HUP INT TERM; cd /; rm -rf "$work"' EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM
