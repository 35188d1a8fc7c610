#!/usr/bin/env bash
# Builds the benchmark and runs it on a display of its own; see docs/performance.md.
# Usage: packaging/benchmark.sh [part…]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh
mapfile -t server < <(server_package)
install_packages "${APP_PACKAGES[@]}" "${server[@]}" redis-tools python3-redis xvfb xauth

cmake --preset default --log-level=WARNING -DBUILD_TESTING=ON >&2
cmake --build --preset default --target lab_benchmark --parallel "$(nproc)" >&2
QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' build/bin/lab_benchmark "$@"
