#!/usr/bin/env bash
# headless.sh COMMAND…: runs a command with a display, a session bus and a home folder of its own.
set -euo pipefail

scratch=$(mktemp -d)
groups=()

finish() {
  local group
  for group in "${groups[@]}"; do
    kill -- "-$group" 2>/dev/null || true
    wait "$group" 2>/dev/null || true
  done
  rm -rf "$scratch"
}
trap finish EXIT
trap 'exit 143' TERM INT

# Each service leads a process group, so that its children end with it.
serve() {
  setsid "$@" >>"$scratch/log" 2>&1 &
  groups=($! "${groups[@]}")
}

await() {
  local deadline=$((SECONDS + 60))
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || { cat "$scratch/log" >&2 && exit 1; }
    sleep 0.05
  done
}

unset G_DEBUG WAYLAND_DISPLAY AT_SPI_BUS_ADDRESS GTK_A11Y XDG_{CONFIG,DATA,CACHE,STATE}_HOME
export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch/run DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/bus
export GDK_BACKEND=x11 GSK_RENDERER=cairo GIO_USE_VFS=local GSETTINGS_BACKEND=memory
# GTK 4.8 loads Mesa even for the cairo renderer, which is slow and leaks.
export GDK_DEBUG=${GDK_DEBUG-gl-disable}
mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"

serve Xvfb -displayfd 3 -screen 0 "${SCREEN:-1920x1080}x24" -nolisten tcp -noreset 3>"$scratch/display"
await test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY
serve dbus-daemon --session --nofork --address="$DBUS_SESSION_BUS_ADDRESS"
await gdbus call --session --dest org.a11y.Bus --object-path /org/a11y/bus --method org.a11y.Bus.GetAddress
serve openbox --sm-disable --startup "touch $scratch/managed"
await test -e "$scratch/managed"

setsid "$@" &
groups=($! "${groups[@]}")
wait $!
