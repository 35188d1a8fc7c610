#!/usr/bin/env bash
# Checks all code with clang-format, shellcheck and clang-tidy, the layer rules, and that every string is translated.
# Any warning fails.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh
install_packages "${APP_PACKAGES[@]}" "${LINT_PACKAGES[@]}"

echo "clang-format"
find app models widgets tests \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 clang-format --dry-run --Werror

echo "shellcheck"
shellcheck --external-sources .ci/run packaging/*.sh

echo "layers"
packaging/layers.sh

echo "translations"
packaging/translations.sh --check

echo "clang-tidy"
cmake --preset tidy --log-level=WARNING
cmake --build build/tidy --target lab_tests_autogen # the tests include their moc output
# One unit for each folder, and the few files that stand alone; not what moc and rcc generate.
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/tidy/compile_commands.json | grep -vE '_autogen/|/qrc_[^/]*$|_init\.cpp$' |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy -p build/tidy --quiet --extra-arg=-Wno-unknown-warning-option
echo "No warnings."
