#!/usr/bin/env bash
# libraries.sh CACHE [LIBRARY…]: cross-builds Gridwalk's libraries into CACHE/prefix, once each.
# They are Debian's upstream archives without Debian's patches, so they lack security fixes, and are
# for tests only.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
cache=$(realpath -m "$1")
shift
prefix=$cache/prefix host=x86_64-w64-mingw32
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig

# Debian's source packages, in the order of building. Those before glib2.0 are what it needs.
ALL=(runtime zlib intl libffi pcre2 glib2.0 libpng1.6 libjpeg-turbo tiff pixman cairo fribidi
  harfbuzz pango1.0 gdk-pixbuf graphene libepoxy cgif json-glib libyaml libxml2 gtk4 libadwaita-1
  gtksourceview5 libarchive)

# download PACKAGE SUITE: unpacks its upstream archive here, from the system's own mirror.
download() {
  local apt=$cache/apt-$2 mirror
  local options=(-o "Dir::Etc::SourceList=$apt/list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt")
  if [[ ! -e $apt/updated ]]; then
    mkdir -p "$apt"/{lists,archives}/partial
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" >"$apt/list"
    apt-get "${options[@]}" update
    touch "$apt/updated"
  fi
  # A mirror may lack the patches, which are not wanted.
  (cd "$apt" && apt-get "${options[@]}" source --download-only --only-source "$1") || true
  tar -xf "$apt/$1"_*.orig.tar.*[z2] --strip-components=1 --exclude='*/test/reference/*'
}

# describe NAME VERSION CFLAGS LIBS: for pkg-config.
describe() {
  printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: %s\nLibs: -L%s %s\n' \
    "$1" "$1" "$2" "$3" "$prefix/lib" "$4" >"$PKG_CONFIG_LIBDIR/$1.pc"
}

# link_dll NAME COMPILER ARG…
link_dll() {
  "$host-$2" -shared -static-libgcc -o "$prefix/bin/lib$1.dll" \
    -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" -L"$prefix/lib" "${@:3}"
}

# Nothing is optimised, which halves the time that this takes.
with_meson() {
  meson setup build --cross-file "$cache/cross.ini" --prefix "$prefix" --libdir lib \
    --wrap-mode nodownload -Ddebug=false -Doptimization=0 "$@"
  ninja -C build -j "$(nproc)"
  meson install -C build --no-rebuild --quiet
}

with_cmake() {
  cmake -S . -B build -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
    -DCMAKE_C_COMPILER=$host-gcc -DCMAKE_CXX_COMPILER=$host-g++ -DCMAKE_RC_COMPILER=$host-windres \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:PATH="$prefix/lib" \
    -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$host" -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=ON \
    -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY "$@"
  ninja -C build -j "$(nproc)" install
}

configure() {
  ./configure --host=$host --build="$(gcc -dumpmachine)" --prefix="$prefix" CFLAGS=-O0 \
    --disable-dependency-tracking CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" "$@"
}

leave_out() { sed -i -E "/^ *subdir\('($1)'\)/d" meson.build; }

build_runtime() {
  cp "$($host-gcc -print-file-name=libssp-0.dll)" "/usr/$host/lib/libwinpthread-1.dll" "$prefix/bin"
  cp /usr/share/doc/mingw-w64-common/copyright LICENSE
}

build_zlib() {
  cp "/usr/$host/lib/zlib1.dll" "$prefix/bin"
  cp /usr/share/doc/libz-mingw-w64/copyright LICENSE
  describe zlib 1.2.13 '' -lz
}

build_intl() {
  micromamba create --yes --quiet --prefix "$PWD/conda" --platform win-64 --channel conda-forge \
    --no-deps libintl libiconv
  cp conda/Library/bin/{intl-8,iconv,charset}.dll "$prefix/bin"
  cp /usr/share/common-licenses/LGPL-2.1 COPYING
  cp "$here/libintl.h" "$prefix/include"
  {
    printf 'LIBRARY intl-8.dll\nEXPORTS\n'
    sed -nE 's/^#define (\w+) (libintl_\w+)$/\2\n\1 == \2/p' "$here/libintl.h"
  } >intl.def
  $host-dlltool -d intl.def -l "$prefix/lib/libintl.dll.a"
}

build_cairo() {
  # Later versions give each thread its own, and previews and exports draw text beside the window.
  sed -i 's/static HDC hdc;/static __thread HDC hdc;/' src/win32/cairo-win32-font.c
  configure --disable-{static,xlib,xcb,ft,fc,gobject,interpreter,trace,pthread} LIBS=-lssp \
    ax_cv_c_float_words_bigendian=no
  make -C src -j "$(nproc)" install
  # libtool finds no DLL for a dependency, and so makes only an archive.
  link_dll cairo gcc -Wl,--whole-archive "$prefix/lib/libcairo.a" -Wl,--no-whole-archive \
    -lpixman-1 -lpng16 -lz -lgdi32 -lmsimg32 -lssp
  rm "$prefix"/lib/libcairo.{a,la}
  echo '#define CAIRO_HAS_GOBJECT_FUNCTIONS 1' >>"$prefix/include/cairo/cairo-features.h"
  read -ra flags < <(pkg-config --cflags --libs cairo gobject-2.0)
  link_dll cairo-gobject gcc util/cairo-gobject/*.c "${flags[@]}"
  cp util/cairo-gobject/cairo-gobject.h "$prefix/include/cairo"
  describe cairo-gobject 1.16.0 "-I$prefix/include/cairo" '-lcairo-gobject -lcairo'
}

build_harfbuzz() {
  link_dll harfbuzz g++ -O1 -w -static-libstdc++ -fno-{exceptions,rtti,threadsafe-statics} -DHAVE_GDI \
    '-DHB_EXTERN=__declspec(dllexport) extern' src/harfbuzz.cc -lgdi32
  install -Dt "$prefix/include/harfbuzz" src/hb*.h
  describe harfbuzz 6.0.0 "-I$prefix/include/harfbuzz" -lharfbuzz
}

build() {
  case $1 in
  runtime | zlib | intl) ;;
  cgif | json-glib) download "$1" trixie ;;
  *) download "$1" bookworm ;;
  esac
  case $1 in
  runtime | zlib | intl | cairo | harfbuzz) "build_$1" ;;
  libffi) configure --disable-{shared,docs,multi-os-directory} && make -j "$(nproc)" install ;;
  pcre2) with_cmake -DBUILD_STATIC_LIBS=OFF -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF ;;
  glib2.0)
    with_meson -Dtests=false -Dnls=enabled
    sed -i -E '/^(glib_(genmarshal|mkenums|compile_[a-z]+)|gdbus_codegen)=/s|[$]\{bindir\}|/usr/bin|' \
      "$PKG_CONFIG_LIBDIR"/g{lib,io}-2.0.pc
    ;;
  libpng1.6)
    with_cmake -DPNG_{STATIC,TESTS,EXECUTABLES}=OFF
    describe libpng 1.6.39 "-I$prefix/include" -lpng16
    ;;
  libjpeg-turbo) with_cmake -DENABLE_STATIC=OFF -DWITH_{SIMD,TURBOJPEG}=OFF ;;
  tiff) with_cmake -Dtiff-{tools,tests,contrib,docs}=OFF -D{cxx,jpeg,old-jpeg}=OFF ;;
  pixman) with_meson -D{tests,gtk,libpng,openmp,mmx,sse2,ssse3}=disabled ;;
  fribidi) leave_out 'test|bin' && with_meson -Ddocs=false ;;
  pango1.0)
    leave_out 'tests|utils|examples|tools'
    # Wine has fonts for which this version gets no description.
    sed -i -E 's/if \((!pango_font_description_get_family \(description\))\)/if (!description || \1)/' \
      pango/pangowin32-fontmap.c
    with_meson -D{introspection,fontconfig,freetype,xft,libthai}=disabled
    ;;
  gdk-pixbuf)
    with_meson -Dbuiltin_loaders=all -D{tests,installed_tests,man,docs,gio_sniffing}=false \
      -Drelocatable=true -Dintrospection=disabled
    ;;
  graphene) with_meson -D{tests,installed_tests}=false -Dintrospection=disabled ;;
  libepoxy) with_meson -Dtests=false -Degl=no ;;
  cgif) with_meson -D{tests,examples}=false ;;
  json-glib)
    # It asks for a newer meson than it needs.
    sed -i 's/>= 1.2.0/>= 1.0/' meson.build
    with_meson -D{tests,installed_tests}=false -D{introspection,documentation}=disabled
    ;;
  libyaml)
    link_dll yaml gcc -DYAML_DECLARE_EXPORT -DYAML_VERSION_{MAJOR,MINOR,PATCH}=0 \
      '-DYAML_VERSION_STRING="0"' -Iinclude src/*.c
    cp include/yaml.h "$prefix/include"
    describe yaml-0.1 0.2.5 '' -lyaml
    ;;
  libarchive)
    # It refuses the build type None, and would run a program to learn how zlib is called.
    with_cmake -DENABLE_{TEST,TAR,CPIO,CAT,WERROR,OPENSSL,CNG,LIBB2,LZ4,LZMA,ZSTD,BZip2}=OFF \
      -DENABLE_{LIBXML2,EXPAT,PCREPOSIX,ICONV,ACL,XATTR}=OFF -DCMAKE_BUILD_TYPE=Debug \
      -DZLIB_WINAPI_EXITCODE{,__TRYRUN_OUTPUT}=1
    describe libarchive 3.6.2 "-I$prefix/include" -larchive
    ;;
  libxml2) with_cmake -DLIBXML2_WITH_{PYTHON,ICONV,LZMA,ZLIB,TESTS,PROGRAMS,HTTP,FTP}=OFF ;;
  gtk4)
    leave_out 'tools|docs\/reference'
    with_meson -D{demos,build-examples,build-tests}=false \
      -D{introspection,media-gstreamer,media-ffmpeg,print-cups,vulkan}=disabled
    ;;
  libadwaita-1)
    with_meson -D{tests,examples,vapi}=false -Dintrospection=disabled
    install -Dt "$prefix/share/adwaita-icons" src/icons/scalable/*/*.svg
    ;;
  gtksourceview5) leave_out 'tests|testsuite' && with_meson -Dvapi=false -Dintrospection=disabled ;;
  esac
  # Where MSYS2 keeps them too.
  mkdir -p "$prefix/share/licenses/$1"
  find . -maxdepth 2 -type f -iregex '.*/\(copying\|licen[cs]e\|copyright\)[^/]*' \
    -exec cp -t "$prefix/share/licenses/$1" {} \;
}

mkdir -p "$prefix"/{bin,include} "$PKG_CONFIG_LIBDIR" "$cache"/{built,logs}
sed "s|@PREFIX@|$prefix|" "$here/cross.ini.in" >"$cache/cross.ini"
(($#)) || set -- "${ALL[@]}"
trap 'tail -n 40 "$log" >&2' ERR
for library; do
  [[ -e $cache/built/$library ]] && continue
  echo "Building $library for Windows" >&2
  log=$cache/logs/$library work=$cache/work
  rm -rf "$work" && mkdir "$work"
  (
    cd "$work"
    build "$library"
  ) >"$log" 2>&1
  touch "$cache/built/$library"
done
rm -rf "$cache/work"
