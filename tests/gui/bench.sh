#!/usr/bin/env bash
# bench.sh BUILD: measures the window on a display of its own.
set -euo pipefail

GRIDWALK_DATA_DIR=$1/share exec "$(dirname "$0")/headless.sh" "$1/tests/gui/bench-window"
