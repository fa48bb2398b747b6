# shellcheck shell=bash
# Clang's static analyser.
need_clang_tools
configure build-test
scripts/lint --only-analyser build-test
