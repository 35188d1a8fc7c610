#!/usr/bin/env bash
# Checks all code with clang-tidy; any warning fails. A unit that has passed is not checked again until its command, a
# file that it includes, .clang-tidy or clang-tidy itself has changed.
# Usage: packaging/tidy.sh [REGEX], which picks units by their paths in build/tidy, such as models_undo.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh

# Version 22 is the first that skips the declarations in Qt's headers, which makes it several times as fast.
if [ -z "${CLANG_TIDY:-}" ]; then
  CLANG_TIDY=clang-tidy-22
  install_packages "$CLANG_TIDY"
fi
install_packages "${APP_PACKAGES[@]}" jq

cmake --preset tidy --log-level=WARNING >/dev/null
cmake --build build/tidy --target lab_tests_autogen >/dev/null # The tests include their moc output.

# This folder holds an empty file for each unit that has passed, named by the hash of all that decided the result.
passed=${XDG_CACHE_HOME:-$HOME/.cache}/keyspace-lab-tidy
mkdir -p "$passed"
find "$passed" -type f -mtime +30 -delete
setup=$("$CLANG_TIDY" --version | cat - .clang-tidy packaging/tidy.sh | sha256sum)
export CLANG_TIDY passed setup

# With -M the compiler prints a rule for make, which lists every file that the unit reads.
hash_unit() {
  sh -c "${2% -o *}"' -M -MT unit "$1"' sh "$1" | sed 's/^unit://; s/\\$//' | xargs cat |
    cat - <(echo "$setup $2") | sha256sum | cut -d' ' -f1
}

check_unit() {
  set -euo pipefail
  local hash
  hash=$(hash_unit "$@")
  if [ ! -e "$passed/$hash" ]; then
    echo "clang-tidy ${1#*/CMakeFiles/}"
    "$CLANG_TIDY" -p build/tidy --quiet --extra-arg=-Wno-unknown-warning-option "$1" || return 1
    [ "$(hash_unit "$@")" = "$hash" ] || return 0 # A file was edited meanwhile, so the result is not kept.
  fi
  touch "$passed/$hash"
}
export -f hash_unit check_unit

# What moc, rcc and CMake generate is left out.
jq --join-output --arg wanted "${1:-}" '
  map(select(.file | test($wanted) and (test("_autogen/|/qrc_[^/]*$|_(init|pch)\\.cpp$") | not)))
  | if length == 0 then error("No unit matches " + $wanted) else .[] end
  | .file, "\u0000", .command, "\u0000"' build/tidy/compile_commands.json |
  xargs -0 -r -n 2 -P "$(nproc)" bash -c 'check_unit "$@"' bash
echo "clang-tidy has no warnings."
