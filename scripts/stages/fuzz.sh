# shellcheck shell=bash
# Five seeded seconds of libFuzzer on each parser.
need_packages clang
# The fuzzers' runtime is a package of its own only in newer releases.
need_offered_packages libclang-rt-dev
scripts/fuzz build-fuzz 5
