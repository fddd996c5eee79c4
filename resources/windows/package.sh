#!/usr/bin/env bash
# Puts the libraries beside the programs in a build folder, and makes the portable zip and the installer there.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$1
cache=${GRIDWRIGHT_WINDOWS_CACHE:?}
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
stage=$build/stage/Gridwright

add_libraries() {
    local folder=$1 name
    mkdir -p "$folder"/{fonts,translations}
    cp "$cache"/prefix/bin/{Qt6{Concurrent,Core,Gui,PrintSupport,Svg,Widgets},libarchive}.dll "$folder"
    for name in libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1; do
        x86_64-w64-mingw32-strip -o "$folder/$name.dll" "$(x86_64-w64-mingw32-g++-posix "-print-file-name=$name.dll")"
    done
    (cd "$cache/prefix" && cp --parents plugins/platforms/q{windows,offscreen}.dll plugins/imageformats/*.dll plugins/iconengines/*.dll "$folder")
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf "$folder/fonts"
    cp /usr/share/qt6/translations/qtbase_ru.qm "$folder/translations"
    printf '[Paths]\nPrefix = .\n' >"$folder/qt.conf"
}

add_licences() {
    local package folder=$stage/licences
    local packages=(qt6-translations-l10n libz-mingw-w64 rapidjson-dev fonts-dejavu-core mingw-w64-common gcc-mingw-w64-base)
    mkdir "$folder"
    cp "$here/../../LICENSE" "$here/../licences.txt" "$build/gridwright-$version-source.tar.xz" "$stage"
    cp /usr/share/common-licenses/{GPL-3,LGPL-3} "$folder"
    cp -r "$cache/source/qt6-base/LICENSES" "$folder/qt"
    cp "$cache/source/qscintilla2/LICENSE" "$folder/qscintilla.txt"
    cp "$cache/source/libarchive/COPYING" "$folder/libarchive.txt"
    for package in "${packages[@]}"; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
    done
    dpkg-query -W -f '${source:Package} ${source:Version}\n' "${packages[@]}" | sort -u >"$folder/sources.txt"
    for package in qt6-base qt6-svg qscintilla2 libarchive; do
        cp "$cache/source/$package/debian/copyright" "$folder/$package.txt"
        echo "$package $(dpkg-parsechangelog -l "$cache/source/$package/debian/changelog" -S Version)" >>"$folder/sources.txt"
    done
}

# The tests run from the build folder.
add_libraries "$build/bin"
cp "$cache/prefix/bin/Qt6Test.dll" "$build/bin"

rm -rf "$build/stage" "$build"/gridwright-*-windows*
add_libraries "$stage"
add_licences
for name in gridwright.exe gridwright.com gridwright-confine.exe; do
    x86_64-w64-mingw32-strip -o "$stage/$name" "$build/bin/$name"
done

(cd "$build/stage" && zip -qr9 "$build/gridwright-$version-windows.zip" Gridwright)
# shellcheck disable=SC2016 # NSIS expands the variable
find "$stage" -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' | tr / '\134' >"$build/removals.nsh"
makensis -V2 "-DVERSION=$version" "-DSTAGE=$stage" "-DREMOVALS=$build/removals.nsh" \
    "-DOUTPUT=$build/gridwright-$version-windows-setup.exe" "$here/installer.nsi" >&2
tar -C "$cache/packed" --owner=0 --group=0 -cf "$build/gridwright-$version-windows-libraries.tar" qt6-base qt6-svg qscintilla2 libarchive mingw-w64
ls "$build"/gridwright-*-windows*
