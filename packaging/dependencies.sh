# shellcheck shell=bash
# The Debian packages that each script needs, and the function that installs them. To be sourced.

# shellcheck disable=SC2034 # used by the scripts that source this file
{
  APP_PACKAGES=(g++ cmake ninja-build pkg-config qt6-base-dev qt6-svg-dev qt6-qpa-plugins libhiredis-dev
    libqcustomplot-dev libqt6sql6-sqlite qt6-tools-dev qt6-l10n-tools qt6-translations-l10n fonts-noto-cjk fonts-dejavu-core
    qtkeychain-qt6-dev libcsv-dev libmsgpack-cxx-dev zlib1g-dev)
  TEST_PACKAGES=(ccache)
  LINT_PACKAGES=(clang-format clang-tidy shellcheck)
}

# The package of a server for the sandbox, unless there is one already.
server_package() {
  if [ -z "${KEYSPACE_LAB_SERVER:-}" ] && ! command -v redis-server valkey-server >/dev/null; then
    echo redis-server
  fi
}

# Installs those of the given packages that are missing, and says so first.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here, so nothing is installed. The equivalents of these are needed: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    if [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
      missing+=("$package")
    fi
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing with apt: ${missing[*]}" >&2
  if [[ " ${missing[*]} " == *" redis-server "* ]]; then
    echo "Debian's redis-server also starts a system service on port 6379. Keyspace Lab does not use it;" >&2
    echo "to turn it off, run: sudo systemctl disable --now redis-server" >&2
  fi
  local as_root=()
  if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. Run this as root, then try again: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  # Standard input and output may belong to a script that the app is about to run.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || echo "Going on with the package lists that are here." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" </dev/null >&2
}
