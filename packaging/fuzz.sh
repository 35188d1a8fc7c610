#!/usr/bin/env bash
# Fuzzes the project's own parsers with libFuzzer under the address and undefined-behaviour sanitizers.
# An input may take 5 seconds and 1 GB. One that fails is written to tests/fuzz/inputs, where the tests run it.
# Usage: packaging/fuzz.sh [seconds for each parser] [parser…]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh
install_packages "${APP_PACKAGES[@]}" "${SANITIZER_PACKAGES[@]}"

seconds=${1:-60}
parsers=("${@:2}")
[ ${#parsers[@]} -gt 0 ] || mapfile -t parsers < <(ls tests/fuzz/inputs)

cmake --preset fuzz --fresh --log-level=WARNING
cmake --build build/fuzz --target lab_fuzzer --parallel "$(nproc)"

fuzz() {
  local corpus=build/fuzz/corpus/$2 log=build/fuzz/$2.log
  mkdir -p "$corpus"
  if LAB_PARSER=$2 build/fuzz/bin/lab_fuzzer "$corpus" "tests/fuzz/inputs/$2" -max_total_time="$1" -max_len=4096 \
    -timeout=5 -rss_limit_mb=1024 -malloc_limit_mb=512 -artifact_prefix="tests/fuzz/inputs/$2/" >"$log" 2>&1; then
    echo "$2: $(tail -n 1 "$log")"
  else
    echo "$2: FAILED; see $log"
    return 1
  fi
}
export -f fuzz
export LC_ALL=C.UTF-8 ASAN_OPTIONS=quarantine_size_mb=64
printf '%s\n' "${parsers[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$@"' fuzz "$seconds"
