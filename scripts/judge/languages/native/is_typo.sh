#!/bin/sh
# is_typo.sh COMPILER FILE ERRORS: succeeds if g++'s first error is one that it would give in every
# standard of C++, so that no other needs to be tried. In any doubt it fails, which only costs time.
compiler=$1 file=$2
! grep -Eq '__cplusplus|__cpp_' "$file" || exit 1

# Clang ends with this line. Its errors do not name the token at which it stopped.
! grep -q '^[0-9].* generated\.$' "$3" || exit 1
first=$(grep -E ':[0-9]+: (fatal )?error: ' "$3" | sed 1q)
[ "${first%%:*}" = "$file" ] || exit 1
# shellcheck disable=SC1112 # g++ writes these quotes
error=$(printf '%s\n' "${first#*error: }" | sed "s/‘/'/g; s/’/'/g")

# The keywords and the names without an underscore that only some standards have.
varying='concept|requires|const(eval|init)|co_[a-z]+|char8_t|auto|this|enum|import|module|gets?'
varying="$varying|ranges|views?|numbers|[a-z]*span[a-z]*|extents|ssize|erase|contains|midpoint"
varying="$varying|popcount|rot[lr]|byteswap|endian|v?format[a-z]*|v?print(ln)?|(un)?expect(ed)?"
varying="$varying|generator|identity|integral|(semi)?regular|predicate|relation|[a-z]{3,}[ai]ble"
varying="$varying|projected|jthread|nostopstate|latch|barrier|w?o?sync[a-z]+|[a-z]*[cu]8[a-z]*"
varying="$varying|days?|weeks|months?|years?|last|[A-Za-z]+day|stacktrace|noreplace|lerp|unseq"
varying="$varying|January|February|March|April|May|June|July|August|[A-Z][a-z]+ber|wait|test"
varying="$varying|transform|construct|destroy|rebind|pointer|reference|address|stossc"

# The name that g++ does not know, or else the token at which it stopped.
name=$(printf '%s\n' "$error" | sed -n -E \
    -e "s/^'([A-Za-z0-9_]+)' (was not declared in|does not name a type|is not a member of).*/\1/p" \
    -e "s/.* has no member named '([A-Za-z0-9_]+)'.*/\1/p")
token=$(printf '%s\n' "$error" | sed -n "s/^expected .* before '\([^']*\)'.*/\1/p")
! printf '%s\n' "$name$token" | grep -Eqx "$varying|[<>]" || exit 1

# Most of the library's names have an underscore, so those are looked up in its headers.
case $name in
*_*)
    library=$(echo '#include <cstddef>' | eval "$compiler" -E -x c++ - |
        sed -n 's|^# 1 "\(.*\)/cstddef".*|\1|p')
    [ "$library" ] && ! grep -rqw -e "$name" "$library"
    exit
    ;;
?*) exit 0 ;;
esac

plain="expected ('[]:;,(){}]'|primary-expression|initializer|declaration|unqualified-id)"
plain="$plain|stray |missing terminating|redeclaration of|conflicting declaration|lvalue required"
plain="$plain|'else' without|a function-definition is not allowed|request for member|invalid types"
plain="$plain|too (few|many) arguments to function|[^ ]*: No such file"
plain="$plain|no match for 'operator(<<' [^']*'std::istream|>>' [^']*'std::ostream)"
printf '%s\n' "$error" | grep -Eq "^($plain)"
