#!/usr/bin/env bash
# link-data.sh FOLDER: lays out the built data as it is when installed, for GRIDWALK_DATA_DIR.
set -euo pipefail

# In MSYS2 a link is a copy, which has to be made afresh.
rm -rf "$1"
mkdir -p "$1/glib-2.0" "$1/gridwalk"
ln -s ../po "$1/locale"
ln -s ../../data "$1/glib-2.0/schemas"
ln -s ../../docs "$1/gridwalk/manual"
