#!/usr/bin/env bash
# Builds Qt and the other libraries for Windows from Debian's sources. What is done is kept in the cache.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
cache=${GRIDWRIGHT_WINDOWS_CACHE:?}
mkdir -p "$cache"/{apt/lists/partial,source,prefix/include}

# The index is a private one, so that the system's list of sources stays as it is.
apt_options=(-qq -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=/nonexistent
    -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" -o APT::Sandbox::User="$(id -un)")

fetch_index() {
    local mirror
    # shellcheck disable=SC2016 # apt expands the format
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | sed -n 1p)
    printf 'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s %s main\n' "$mirror" trixie "$mirror" bookworm >"$cache/apt/sources.list"
    apt-get "${apt_options[@]}" update
}

# Unpacking applies Debian's patches, which have its security fixes. The packed files are kept for the source archive.
fetch() {
    local name=$1 release=${2:-trixie}
    [[ -d $cache/source/$name ]] && return
    [[ -f $cache/apt/sources.list ]] || fetch_index
    rm -rf "$cache/packed/$name" "$cache/source/$name.part"
    mkdir -p "$cache/packed/$name"
    (cd "$cache/packed/$name" && apt-get "${apt_options[@]}" source --download-only "$name/$release")
    dpkg-source -q --no-check --no-copy -x "$cache/packed/$name"/*.dsc "$cache/source/$name.part"
    mv "$cache/source/$name.part" "$cache/source/$name"
}

build() {
    local name=$1 source=$2
    shift 2
    [[ -f $cache/$name.done ]] && return
    cmake -S "$source" -B "$cache/build/$name" -G Ninja --toolchain "$here/toolchain.cmake" -Wno-dev \
        -DCMAKE_BUILD_TYPE=MinSizeRel "-DCMAKE_INSTALL_PREFIX=$cache/prefix" "$@"
    cmake --build "$cache/build/$name"
    cmake --install "$cache/build/$name" --strip >/dev/null
    touch "$cache/$name.done"
}

# The tools that run here must be of the very version that is built.
[[ -d $cache/host ]] || micromamba create -q -y -p "$cache/host" -c conda-forge qt6-main=6.8.2
for name in qt6-base qt6-svg libarchive mingw-w64 rapidcheck; do
    fetch "$name"
done
# This is the version that the packages for Linux have.
fetch qscintilla2 bookworm

# Debian 12's headers for screen readers are too old for this Qt, so newer ones go before them.
mkdir -p "$cache/headers"
cp -u "$cache"/source/mingw-w64/mingw-w64-headers/include/uiautomation*.h "$cache/headers"
export CPLUS_INCLUDE_PATH=$cache/headers

# Gridwright uses none of the first line. The second is hardening that stops GCC 12 for Windows.
qt_without=(network sql dbus xml pkg_config tabletevent vulkan direct2d1_1
    stack_clash_protection stack_protector glibc_fortify_source intelcet)
qt_without=("${qt_without[@]/#/-DFEATURE_}")
build qt6-base "$cache/source/qt6-base" -DINPUT_opengl=no -DQT_GENERATE_SBOM=OFF -DQT_UNITY_BUILD=ON "${qt_without[@]/%/=OFF}"
build qt6-svg "$cache/source/qt6-svg" -DQT_GENERATE_SBOM=OFF -DQT_UNITY_BUILD=ON
build qscintilla2 "$here/qscintilla" "-DQSCINTILLA_SOURCE=$cache/source/qscintilla2"

archive_without=(TAR CPIO CAT UNZIP TEST WERROR OPENSSL CNG LIBXML2 EXPAT ICONV ACL XATTR)
archive_without=("${archive_without[@]/#/-DENABLE_}")
build libarchive "$cache/source/libarchive" "${archive_without[@]/%/=OFF}" -DBUILD_SHARED_LIBS=ON
build rapidcheck "$cache/source/rapidcheck" -DCMAKE_UNITY_BUILD=OFF
cp -r /usr/include/rapidjson "$cache/prefix/include"
