#!/usr/bin/env bash
# run.sh BUILD [SECONDS [TARGET…]]: fuzzes each target in turn, and stops at the first finding.
# The input is left in BUILD/fuzz/. Once the fault is fixed, keep it in tests/fuzz/found/.
set -euo pipefail

build=${1:?Usage: run.sh BUILD [SECONDS [TARGET…]]}
seconds=${2:-300}
targets=("${@:3}")
((${#targets[@]})) || targets=(scene image drawing map scenario judge rewrite source statement class)
here=$(cd "$(dirname "$0")" && pwd)

export G_DEBUG=fatal-warnings G_SLICE=always-malloc LC_ALL=C.UTF-8
export UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1
# A fatal warning is a trap, which would otherwise leave no input behind.
export ASAN_OPTIONS=handle_sigtrap=2

for target in "${targets[@]}"; do
  seeds=$here/../formats/samples
  [[ ! -d $here/$target-seeds ]] || seeds=$here/$target-seeds
  [[ $target != source ]] || seeds=$here/../fix/programs
  # Instrumented, straightening a photo takes forty times as long.
  seconds_each=$([[ $target == drawing ]] && echo 90 || echo 20)
  ninja -C "$build" "tests/fuzz/fuzz-$target"
  mkdir -p "$build/fuzz/$target"
  "$build/tests/fuzz/fuzz-$target" -max_total_time="$seconds" -max_len=1024 -timeout="$seconds_each" \
    -dict="$here/words.dict" -artifact_prefix="$build/fuzz/$target-" -print_final_stats=1 \
    -entropic_scale_per_exec_time=1 \
    "$build/fuzz/$target" "$seeds" "$here/found"
done
