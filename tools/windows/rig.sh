#!/usr/bin/env bash
# rig.sh BUILD [STEP…]: cross-builds, bundles and installs Gridwalk, and tests it under Wine.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(realpath -m "$1")
shift
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gridwalk/windows
host=x86_64-w64-mingw32
NOTICE='For tests only, and not for release: these libraries lack security fixes.'

export WINEPREFIX=$build/wine WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d'
# Where Code::Blocks would put its compiler, which must be found with no help from the PATH.
compiler=$WINEPREFIX/drive_c/Program\ Files/CodeBlocks/MinGW
installed=$WINEPREFIX/drive_c/我的\ 程序

step_libraries() {
  "$root/tools/windows/libraries.sh" "$cache"
  # An old gcc, as Dev-C++ has.
  [[ -d $cache/tools ]] ||
    micromamba create --yes --quiet --prefix "$cache/tools" --platform win-64 \
      --channel conda-forge python=3.12 m2w64-gcc openjdk
}

# With no librsvg, symbolic icons must be PNG files.
make_icons() {
  local theme=$cache/prefix/share/icons/Adwaita svg
  mkdir -p "$theme/symbolic"
  printf '%s\n' '[Icon Theme]' Name=Adwaita Directories=symbolic '[symbolic]' Size=32 \
    Type=Scalable MinSize=8 MaxSize=128 >"$theme/index.theme"
  cp /usr/share/icons/Adwaita/32x32/{ui,actions,places,status}/*.symbolic.png "$theme/symbolic"
  for svg in "$root"/data/icons/*-symbolic.svg "$cache"/prefix/share/adwaita-icons/*.svg; do
    gtk4-encode-symbolic-svg "$svg" 32x32 -o "$theme/symbolic"
  done
}

step_build() {
  if [[ ! -f $build/build.ninja ]]; then
    printf '%s\n' '[binaries]' "exe_wrapper = 'wine'" \
      "python3 = ['wine', '$cache/tools/python.exe']" >"$cache/wine.ini"
    meson setup "$build" "$root" --cross-file "$cache/cross.ini" --cross-file "$cache/wine.ini" \
      --prefix /gridwalk -Dwerror=true -Doptimization=1
  fi
  meson compile -C "$build"
}

step_bundle() {
  make_icons
  NOTICE=$NOTICE TOOL_PREFIX=$host- \
    "$root/tools/windows/bundle.sh" "$build" "$cache/prefix" "$build/package"
}

set_up_wine() {
  local font
  wine winecfg -v win10
  wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f
  $host-gcc -shared "$root/tools/windows/keyboard-layout.c" \
    -o "$WINEPREFIX/drive_c/windows/system32/kbdus.dll"
  wine reg add 'HKLM\SYSTEM\CurrentControlSet\Control\Keyboard Layouts\00000409' \
    /v 'Layout File' /d kbdus.dll /f
  wine reg add 'HKCU\Keyboard Layout\Substitutes' /f
  # A LOGFONTW. Pango draws Wine's own message font as boxes.
  font=$(python3 -c "import struct; print(struct.pack('<5i8x64s', -14, 0, 0, 0, 400,
    'Noto Sans CJK SC'.encode('utf-16le')).hex())")
  wine reg add 'HKCU\Control Panel\Desktop\WindowMetrics' /v MessageFont /t REG_BINARY /d "$font" /f
  mkdir -p "$(dirname "$compiler")"
  ln -sfn "$cache/tools/Library/mingw-w64" "$compiler"
  stop_wine
}

# A running Wine keeps its display. This ends only the one of this prefix.
stop_wine() { wineserver -k || true; wineserver -w; }

step_install() {
  [[ -e $compiler ]] || set_up_wine >/dev/null
  # The installer takes the rest of its command line as the folder, so it must not be quoted.
  wine "$build"/package/*-setup.exe /S '/D=C:\我的' 程序
  wine reg query 'HKCU\Software\Classes\Gridwalk.Maze\shell\open\command' | grep -a gridwalk.exe
  wine "$installed/bin/gridwalk-cli.exe" --version
  test -s "$installed/share/gridwalk/manual/window.html" -a -s "$installed/share/licenses/gtk4/COPYING"
}

step_test() {
  local tests
  read -ra tests <<<"${TESTS:-}"
  wineserver -p
  # Wine starts its desktop on demand, and that would inherit a test's pipes and hold them open.
  read -r _ < <(wine python -uc 'import ctypes, time
print(ctypes.windll.user32.GetDesktopWindow())
time.sleep(1e5)' 2>/dev/null </dev/null)
  # Now and then a random address is one that Wine needs, and a program cannot start.
  WINEPATH="$WINEPATH;Z:$cache/prefix/bin" PYTHONUTF8=1 setarch -R \
    meson test -C "$build" --no-rebuild --print-errorlogs --timeout-multiplier 3 "${tests[@]}"
  stop_wine
}

step_drive() {
  stop_wine
  (cd "$root/tests/windows" && GRIDWALK_INSTALLED=$installed/bin PYTHONDONTWRITEBYTECODE=1 \
    SCREEN=1400x850 "$root/tests/gui/headless.sh" python3 -m unittest -v test_window)
}

step_uninstall() {
  wine "$installed/uninstall.exe" /S
  wineserver -w
  test ! -e "$installed"
  ! wine reg query 'HKCU\Software\Classes\.gridwalk' >/dev/null
}

export WINEPATH="Z:$cache/tools;Z:$cache/tools/Library/lib/jvm/bin"
trap '[[ ! -d $WINEPREFIX ]] || stop_wine' EXIT
(($#)) || set -- libraries build bundle install test drive uninstall
for step; do
  "step_$step"
done
echo "$NOTICE"
