#!/usr/bin/env bash
# link-data.sh FOLDER: lays out the built data as it is when installed, for GRIDWALK_DATA_DIR.
set -euo pipefail

mkdir -p "$1/glib-2.0" "$1/gridwalk"
ln -sfn ../po "$1/locale"
ln -sfn ../../data "$1/glib-2.0/schemas"
ln -sfn ../../docs "$1/gridwalk/manual"
