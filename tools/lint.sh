#!/usr/bin/env bash
# lint.sh BUILD [FILE…]: every static check, on the files named or on the whole tree.
set -euo pipefail

build=$1
shift
cd "$(dirname "$0")/.."

# What each folder of src/ may include, besides itself, base/ and platform/.
declare -A MAY_USE=(
  [platform]=''
  [base]=''
  [program]=''
  [grid]=''
  [rules]='grid'
  [search]='grid rules'
  [formats]='grid rules'
  [generate]='grid search'
  [render]='grid rules search'
  [exercise]='grid rules search generate render'
  [judge]='grid rules search formats generate program'
  [watch]='grid rules search generate program judge'
  [document]='grid rules search formats generate program judge exercise'
  [cli]='grid rules search formats generate render program judge watch exercise'
  [ui]='grid rules search formats generate render program judge watch document exercise'
)

check_layers() {
  local folder allowed status=0
  for folder in src/*/; do
    folder=$(basename "$folder")
    allowed="platform base $folder ${MAY_USE[$folder]}"
    allowed=${allowed% }
    if grep -rnE '^#include "[^"]*/' "src/$folder" | grep -vE "#include \"(${allowed// /|})/"; then
      echo "src/$folder may include only from: $allowed" >&2
      status=1
    fi
  done
  if grep -rnE '^#include <(gtk/|gdk/|adwaita)' src --exclude-dir=ui; then
    echo "Only src/ui may use GTK" >&2
    status=1
  fi
  return $status
}

# A header and its source file count as one module; tsort fails on a circle of them.
check_circles() {
  grep -rE '^#include "(ui|document)/' src/ui src/document |
    sed -E 's|^src/(.*)\.[ch]:#include "(.*)\.h"|\1 \2|' | tsort >/dev/null
}

# Debian 12 has no package of ruff, so it may come from conda-forge.
find_ruff() {
  command -v ruff && return
  if [[ ! -x $build/ruff/bin/ruff ]]; then
    command -v micromamba >/dev/null || {
      echo "Install ruff, or micromamba to fetch it with" >&2
      return 1
    }
    micromamba create --quiet --yes --prefix "$build/ruff" --channel conda-forge ruff >&2
  fi
  echo "$build/ruff/bin/ruff"
}

# matching REGEX: the files to check whose names match.
matching() { printf '%s\n' "${files[@]}" | grep -E "$1" || true; }

files=("$@")
(($#)) || mapfile -t files < <(git ls-files --cached --others --exclude-standard)

check_layers
check_circles
matching '\.(c|h|cpp)$' | xargs -r clang-format --dry-run --Werror
matching '(\.sh|^dev|^\.ci/run)$' | xargs -r shellcheck --external-sources
if [[ -n $(matching '\.py$') ]]; then
  ruff=$(find_ruff)
  matching '\.py$' | xargs "$ruff" check --quiet
  matching '\.py$' | xargs "$ruff" format --quiet --diff
  matching '^(src|tools)/.*\.py$' | xargs -r mypy --strict --no-error-summary --cache-dir "$build/mypy"
fi
(($#)) || tools/translations.sh check
meson compile -C "$build"
matching '\.c$' | xargs -r -n 4 -P "$(nproc)" clang-tidy --quiet -p "$build" 2>&1 |
  { grep -vE '^[0-9]+ warnings? generated' || true; }
echo "Lint passed"
