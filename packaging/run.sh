#!/usr/bin/env bash
# Installs what the app needs, builds it and starts it with the given arguments.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/dependencies.sh
source "$root/packaging/dependencies.sh"

mapfile -t server < <(server_package)
install_packages "${APP_PACKAGES[@]}" "${server[@]}"
(
  cd "$root"
  [ -f build/build.ninja ] || cmake --preset default --log-level=WARNING
  cmake --build --preset default --target keyspace-lab
) </dev/null >&2
exec "$root/build/bin/keyspace-lab" "$@"
