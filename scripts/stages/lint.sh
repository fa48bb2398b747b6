# shellcheck shell=bash
# The formatters' checks and the linters. Clang's static analyser is slow, and has its own stage.
need_packages shellcheck flake8 mypy
need_clang_tools
configure build-test
scripts/lint --skip-analyser build-test
