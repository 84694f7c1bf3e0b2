#!/bin/sh
# language: C++
# extensions: cpp cc cxx c++ C
# tasks: sanitize notes expand draft

exec sh "${0%/*}/../native.sh" "$@" "$CXX" g++ "$STRICT_CPP" -std=gnu++2a -std=gnu++17 -std=gnu++11
