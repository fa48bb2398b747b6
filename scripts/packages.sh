# shellcheck shell=bash
# The packages that building and testing need, and how to get them. Sourced by play and test.

BUILD_PACKAGES=(gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev
    libjansson-dev libinih-dev libpng-dev zlib1g-dev)

TEST_PACKAGES=("${BUILD_PACKAGES[@]}" ninja-build git ca-certificates libcmocka-dev
    clang clang-format clang-tidy shellcheck flake8 mypy python3-pytest python3-pil python3-numpy
    xvfb xauth xdotool xclip x11-xkb-utils x11-utils imagemagick openbox libgl1 libgl1-mesa-dri
    dpkg-dev file lintian desktop-file-utils appstream shared-mime-info libglib2.0-bin mandoc
    bash-completion)

# Completes TEST_PACKAGES with those that depend on the machine.
add_machine_packages() {
    # The fuzzers' runtime is a package of its own only in newer releases.
    if ! command -v apt-cache >/dev/null || ! grep -q 'VERSION_ID="22.04"' /etc/os-release; then
        TEST_PACKAGES+=(libclang-rt-dev)
    fi
    if [ "$(uname -m)" = x86_64 ]; then
        TEST_PACKAGES+=(gcc-multilib lib32z1-dev)
    fi
    command -v npm >/dev/null || TEST_PACKAGES+=(npm)
}

# Installs whichever of the named packages are missing, after saying so. On a system without apt it
# names them, and goes on in case their equivalents are there.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of:"
        echo "  $*"
        return
    fi
    local missing=() package sudo=()
    for package in "$@"; do
        if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
            missing+=("$package")
        fi
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing with apt-get: ${missing[*]}"
    [ "$(id -u)" -eq 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
