#!/usr/bin/env bash
# Makes an archive that runs from any folder on any 64-bit Linux, because it carries even the C library.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$1
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
stage=$build/stage/gridwright-$version
plugins=$(qtpaths6 --plugin-dir)

rm -rf "$build/stage" "$build"/gridwright-*-linux.tar.xz
mkdir -p "$stage"/{lib,plugins,licences,share/fonts,translations}
strip -o "$stage/lib/gridwright" "$build/bin/gridwright"
(cd "$plugins" && cp --parents platforms/libq{xcb,offscreen,wayland-generic}.so wayland-shell-integration/libxdg-shell.so \
    wayland-decoration-client/*.so imageformats/*.so iconengines/*.so printsupport/*.so \
    platforminputcontexts/libcomposeplatforminputcontextplugin.so "$stage/plugins")

mapfile -t libraries < <(find "$stage" -type f -exec ldd {} + | grep -oE '/(usr/)?lib[^ :]+ ' | tr -d ' ' | sort -u)
cp -L "${libraries[@]}" "$stage/lib"
# libarchive has the C library decode the names in an archive from Windows.
mkdir "$stage/lib/gconv"
cp /usr/lib/*/gconv/IBM866.so "$stage/lib/gconv"
printf 'alias CP866// IBM866//\nmodule IBM866// INTERNAL IBM866 1\nmodule INTERNAL IBM866// IBM866 1\n' >"$stage/lib/gconv/gconv-modules"

cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf "$stage/share/fonts"
cp -rL /usr/share/X11/xkb "$stage/share"
cp /usr/share/qt6/translations/qtbase_ru.qm "$stage/translations"
printf '[Paths]\nPrefix = ..\n' >"$stage/lib/qt.conf"
cp "$here/fonts.conf" "$here/../icons/gridwright.svg" "$stage/share"
install -m 755 "$here/launcher.sh" "$stage/gridwright"

cp "$here/../../LICENSE" "$here/../licences.txt" "$build/gridwright-$version-source.tar.xz" "$stage"
mapfile -t packages < <(dpkg -S "${libraries[@]/#*\//*/}" | cut -d: -f1 | grep -v ' ' | sort -u)
packages+=(fonts-dejavu-core xkb-data rapidjson-dev qt6-translations-l10n)
for package in "${packages[@]}"; do
    cp "/usr/share/doc/$package/copyright" "$stage/licences/$package.txt"
done
# Debian's notices only refer to these texts.
cp -L /usr/share/common-licenses/* "$stage/licences"
dpkg-query -W -f '${source:Package} ${source:Version}\n' "${packages[@]}" | sort -u >"$stage/licences/sources.txt"

tar -C "$build/stage" --owner=0 --group=0 -I 'xz -T0 -4' -cf "$build/gridwright-$version-linux.tar.xz" "gridwright-$version"
echo "$build/gridwright-$version-linux.tar.xz"
