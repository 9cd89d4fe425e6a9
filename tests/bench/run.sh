#!/usr/bin/env bash
# run.sh BUILD [NAME…]: the benchmarks named, or all. docs/performance.md describes them.
set -euo pipefail

build=$1
shift
programs=$build/tests/bench
mapfile -t races < <("$programs/race" --list)
known=("${races[@]}" algorithms jumps rules replay readers memory window features checks searches scenario exports)
(($#)) || set -- "${known[@]}"

# Each file of the folder is a right program, named PROBLEM--anything.
if [[ $1 == blind-spots ]]; then
  pairs=()
  for file in "${2:?Name a folder of right programs}"/*--*; do
    name=$(basename "$file")
    pairs+=("${name%%--*}" "$file")
  done
  exec "$programs/blind-spots" "${3:-400}" "${4:-10000}" "${pairs[@]}"
fi

for name; do
  if [[ " ${known[*]} " != *" $name "* ]]; then
    echo "$name is not a benchmark: use any of ${known[*]}" >&2
    exit 2
  fi
done

# In a subshell, so that the trap is its own.
measure_memory() (
  cli=$build/src/app/cli/gridwalk-cli
  side=4096
  folder=$(mktemp -d)
  trap 'rm -r "$folder"' EXIT
  echo S >"$folder/tiny.txt"
  "$cli" generate empty --size "${side}x$side" -o "$folder/large.gridwalk"
  base=$("$programs/peak" "$cli" solve "$folder/tiny.txt")

  echo "Peak memory of gridwalk-cli on an empty $side × $side grid, above that on 1 × 1"
  for algorithm in bfs dfs dijkstra fill; do
    peak=$("$programs/peak" "$cli" solve "$folder/large.gridwalk" --algorithm "$algorithm" \
      --whole-grid --no-path)
    tenths=$(((peak - base) * 10240 / side / side))
    printf '%-9s %3d.%d bytes a cell\n' "$algorithm" $((tenths / 10)) $((tenths % 10))
  done
)

for name; do
  echo
  case $name in
  algorithms | jumps | rules | replay | readers) "$programs/$name" ;;
  checks | searches | scenario | exports) python3 "$(dirname "$0")/commands.py" "$build" "$name" ;;
  features)
    GRIDWALK_DATA_DIR=$(realpath "$build/share") "$(dirname "$0")/../gui/headless.sh" \
      python3 "$(dirname "$0")/features.py" "$build"
    ;;
  memory) measure_memory ;;
  window) "$(dirname "$0")/../gui/bench.sh" "$build" ;;
  # The textbook's depth-first search recurses once for each cell.
  dfs) (ulimit -s unlimited && "$programs/race" dfs) ;;
  *) "$programs/race" "$name" ;;
  esac
done
