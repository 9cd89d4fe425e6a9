#!/usr/bin/env bash
# bundle.sh BUILD PREFIX OUT: makes a zip and an installer in OUT, of the programs in BUILD and the
# libraries in PREFIX. NOTICE, if set, says why they are not for release, and changes their names.
set -euo pipefail
shopt -s nullglob

here=$(cd "$(dirname "$0")" && pwd)
build=$1 prefix=$2 out=$(realpath -m "$3")
tools=${TOOL_PREFIX:-}
version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" "$here/../../meson.build")
name=gridwalk-$version-windows${NOTICE:+-not-for-release}
bundle=$out/Gridwalk
libraries=()

# take PATH…: copies each from the prefix to the same place in the bundle.
take() {
  local path
  for path; do
    [[ -e $path ]] || continue
    mkdir -p "$bundle/$(dirname "${path#"$prefix"/}")"
    cp -r "$path" "$bundle/$(dirname "${path#"$prefix"/}")"
  done
}

# Windows' own libraries are not in the prefix, and so are passed over.
take_libraries_of() {
  local library
  for library in $("${tools}objdump" -p "$1" | tr -d '\r' | sed -n 's/.*DLL Name: //p'); do
    [[ -e $prefix/bin/$library && ! -e $bundle/bin/$library ]] || continue
    take "$prefix/bin/$library"
    libraries+=("$prefix/bin/$library")
    take_libraries_of "$prefix/bin/$library"
  done
}

take_programs() {
  local program
  meson install -C "$build" --quiet --strip --skip-subprojects --destdir "$out/stage"
  program=$(find "$out/stage" -name gridwalk.exe)
  mv "${program%/bin/*}" "$bundle"
  rm -rf "$out/stage" "$bundle"/share/{applications,man,metainfo,mime}
  take "$prefix"/bin/{gdbus,gspawn-win64-helper,gspawn-win64-helper-console}.exe
  take "$prefix"/lib/gdk-pixbuf-2.0/*/{loaders.cache,loaders/*.dll}
  for program in "$bundle"/bin/*.exe "$bundle"/lib/gdk-pixbuf-2.0/*/loaders/*.dll; do
    take_libraries_of "$program"
  done
}

take_data() {
  take "$prefix"/share/glib-2.0/schemas/org.gtk.gtk4.*.xml "$prefix/share/gtksourceview-5"
  take "$prefix"/share/locale/zh_CN/LC_MESSAGES/{glib20,gtk40,libadwaita,gdk-pixbuf}.mo
  take "$prefix"/share/icons/{hicolor/index.theme,Adwaita/{index.theme,symbolic}}
  glib-compile-schemas "$bundle/share/glib-2.0/schemas"
}

# MSYS2's prefix has the licences of all that is installed, so it is asked which are wanted.
take_licences() {
  local files=("$prefix"/share/licenses/*) packages
  if command -v pacman >/dev/null; then
    mapfile -t packages < <(pacman -Qqo "${libraries[@]}" "$prefix/share/icons/Adwaita" | sort -u)
    mapfile -t files < <(pacman -Qlq "${packages[@]}" | grep '/share/licenses/.*[^/]$')
  fi
  take "${files[@]}"
}

# The uninstaller removes these alone, whatever else the folder has come to hold.
list_removals() (
  cd "$bundle"
  # shellcheck disable=SC2016
  find . -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' \
    -o -printf 'Delete "$INSTDIR/%P"\n' | sed 's|/|\\|g'
)

rm -rf "$bundle" "$out/stage" "$out/$name.zip"
mkdir -p "$out"
take_programs
take_data
take_licences
[[ -z ${NOTICE:-} ]] || echo "$NOTICE" | tee "$bundle/NOT FOR RELEASE.txt" >&2

cd "$out"
list_removals >removals.nsh
cp "$here/gridwalk.nsi" "$here/../../data/icons/gridwalk.ico" .
zip -qr "$name.zip" Gridwalk
makensis -V2 -INPUTCHARSET UTF8 "-DVERSION=$version" "-DOUT=$name-setup.exe" gridwalk.nsi
rm removals.nsh gridwalk.nsi gridwalk.ico
ls "$out/$name"{.zip,-setup.exe}
