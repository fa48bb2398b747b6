# shellcheck shell=bash
# The golden replays under gcc and clang, at two levels of optimisation, and in 32 bits.
need_packages clang
if [ "$(uname -m)" = x86_64 ]; then
    # Plain gcc-multilib conflicts with every cross compiler. This one does not.
    need_packages "gcc-$(gcc -dumpversion)-multilib" lib32z1-dev
fi
configure build-test
run_tests build-test --label-regex compilers
