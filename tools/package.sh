#!/usr/bin/env bash
# package.sh FOLDER: builds a source archive of the last commit, and a .deb from that archive.
set -euo pipefail
cd "$(dirname "$0")/.."

out=$1
version=$(git show HEAD:meson.build | sed -n "s/^  version: '\(.*\)',$/\1/p")
name=gridwalk-$version
date=$(git log -1 --format=%cD)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir -p "$out"
git archive --prefix="$name/" HEAD | xz >"$out/$name.tar.xz"
tar -xf "$out/$name.tar.xz" -C "$scratch"

cd "$scratch/$name"
cp -r data/debian debian
cat >debian/changelog <<END
gridwalk ($version) unstable; urgency=medium

  * Gridwalk $version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $date
END
dpkg-buildpackage --build=binary --no-sign >&2
mv ../gridwalk_*.deb "$out"
ls "$out"/gridwalk[-_]"$version"[._]*
