# shellcheck shell=bash
# Builds the game's libraries for Windows, static and small, from Debian's source packages.
# Sourced by `build`, which sets these.
: "${work:?}" "${prefix:?}" "${here:?}"

# deb-src lines for the machine's own Debian suites, or for the one given, on the same mirror.
# shellcheck disable=SC2016 # the fields are apt's, not the shell's
source_lines() {
    if [ -z "$1" ]; then
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian'
    else
        apt-get indextargets --format "deb-src \$(REPO_URI) $1 main" 'Label: Debian'
    fi | sort -u
}

# Unpacks a source package, with Debian's patches, as $work/source/NAME. apt gets lists of its own,
# so the machine's stay as they are.
fetch() {
    local name=$1 suite='' pin
    [ ! -d "$work/source/$name" ] || return 0
    for pin in ${SOURCE_PINS:-}; do
        [ "${pin%/*}" != "$name" ] || suite=${pin#*/}
    done
    local state="$work/apt-${suite:-own}" download="$work/download/$name"
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state")
    rm -rf "$download"
    mkdir -p "$state/lists/partial" "$download" "$work/source"
    source_lines "$suite" >"$state/sources.list"
    "${apt[@]}" update
    (cd "$download" && "${apt[@]}" source "$name")
    mv "$download"/*/ "$work/source/$name"
}

cross_cmake() {
    cmake -G Ninja --toolchain "$here/Toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" "$@"
}

with_cmake() {
    local name=$1
    shift
    cross_cmake -S "$work/source/$name" -B "$work/build/$name" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build "$work/build/$name"
    cmake --install "$work/build/$name"
}

# describe NAME SOURCE_PACKAGE LIBS: writes a pkg-config file, where a static build gives none.
describe() {
    printf '%s\n' "Name: $1" "Description: $1" \
        "Version: $(dpkg-parsechangelog -l "$work/source/$2/debian/changelog" -S Version)" \
        "Cflags: -I$prefix/include" "Libs: -L$prefix/lib $3" >"$prefix/lib/pkgconfig/$1.pc"
}

build_zlib() {
    # Debian's copy leaves out the Windows makefiles; without a host, configure makes a plain archive.
    (cd "$work/source/zlib" &&
        CC=x86_64-w64-mingw32-gcc AR=x86_64-w64-mingw32-ar RANLIB=x86_64-w64-mingw32-ranlib \
            CFLAGS=-O2 ./configure --static --prefix="$prefix" && make install)
}

build_libpng1.6() {
    with_cmake libpng1.6 -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
}

build_jansson() {
    with_cmake jansson -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
}

# One C file, whose own build would need Meson.
build_libinih() {
    (cd "$work/source/libinih" && x86_64-w64-mingw32-gcc -Os -c ini.c &&
        x86_64-w64-mingw32-ar rcs "$prefix/lib/libinih.a" ini.o && cp ini.h "$prefix/include")
    describe inih libinih -linih
}

build_freetype() {
    with_cmake freetype -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

build_libsdl2() {
    with_cmake libsdl2 -DSDL_{SHARED,TEST,VULKAN,OPENGLES}=OFF -DSDL_STATIC=ON
    # The game keeps its own main() and its console.
    sed -i -e 's/-mwindows\|-lSDL2main\|-lmingw32//g' -e 's/-Dmain=SDL_main/-DSDL_MAIN_HANDLED/' \
        "$prefix/lib/pkgconfig/sdl2.pc"
}

build_libsdl2-ttf() {
    with_cmake libsdl2-ttf -DSDL2TTF_{SAMPLES,VENDORED}=OFF
    describe SDL2_ttf libsdl2-ttf '-lSDL2_ttf -lfreetype -lz'
}

build_libsdl2-mixer() {
    with_cmake libsdl2-mixer -DSDL2MIXER_{SAMPLES,VENDORED,CMD,FLAC,MOD,MP3,MIDI,OPUS}=OFF \
        -DSDL2MIXER_VORBIS=STB
    describe SDL2_mixer libsdl2-mixer -lSDL2_mixer
}

# Each is built once; its licence, and the version that was built, go to $prefix/licences.
build_libraries() {
    local name
    mkdir -p "$prefix/licences"
    for name in zlib libpng1.6 jansson libinih freetype libsdl2 libsdl2-ttf libsdl2-mixer; do
        [ ! -f "$prefix/licences/$name.txt" ] || continue
        fetch "$name"
        "build_$name"
        local debian="$work/source/$name/debian"
        { sed 1q "$debian/changelog" && echo && cat "$debian/copyright"; } \
            >"$prefix/licences/$name.txt"
    done
}
