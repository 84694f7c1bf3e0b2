#!/bin/sh
# language: C++
# extensions: cpp cc cxx c++ C
# tasks: sanitize notes expand draft

if [ "$1" = draft ]; then
    exec sh "${0%/*}/../draft_cpp.sh" "$2"
fi
exec sh "${0%/*}/../native.sh" "$@" "$CXX" g++ "$STRICT_CPP" -std=gnu++2a -std=gnu++17 -std=gnu++11
