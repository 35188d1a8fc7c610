#!/usr/bin/env bash
# Builds the program, packs it as a Debian package in build/, and prints the package's path.
# DEBFULLNAME and DEBEMAIL name the package's maintainer.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh
install_packages "${APP_PACKAGES[@]}" dpkg-dev

{
  [ -f build/build.ninja ] || cmake --preset default --log-level=WARNING
  cmake --build --preset default --target keyspace-lab
} </dev/null >&2
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/CMakeCache.txt)

name=${DEBFULLNAME:-Keyspace Lab}
address=${DEBEMAIL:-packages@keyspace-lab.invalid}
if [[ $address =~ ^(.*)\ \<(.*)\>$ ]]; then # Debian's tools also take "Name <address>"
  name=${DEBFULLNAME:-${BASH_REMATCH[1]}}
  address=${BASH_REMATCH[2]}
fi

# Prints a file of packaging/debian with its placeholders filled.
filled() {
  local text
  text=$(<"$root/packaging/debian/$1")
  text=${text//@VERSION@/"$version"}
  printf '%s\n' "${text//@MAINTAINER@/"$name <$address>"}"
}

# Not below build/, whose file system may have no permissions, as a Windows drive under WSL.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
tree=$work/debian/keyspace-lab
docs=$tree/usr/share/doc/keyspace-lab
mkdir -p "$tree/DEBIAN"
# Installing as a component leaves alone the list of files that an earlier `sudo cmake --install` wrote.
DESTDIR=$tree cmake --install build --prefix /usr --component Unspecified >/dev/null
programs=("$tree/usr/bin/keyspace-lab" "$tree/usr/libexec/keyspace-lab/keyspace-lab-launcher")
strip --remove-section=.comment --remove-section=.note "${programs[@]}"

cd "$work"
filled control >debian/control
filled changelog >debian/changelog
filled copyright >"$docs/copyright"
gzip -9nc debian/changelog >"$docs/changelog.gz"
ln -sf ../../common-licenses/GPL-3 "$docs/LICENSE"
(cd "$tree" && find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-shlibdeps "${programs[@]}" >&2
dpkg-gencontrol -P"$tree" >&2

package=$root/build/keyspace-lab_${version}_$(dpkg --print-architecture).deb
dpkg-deb --root-owner-group --build "$tree" "$package" >/dev/null
echo "$package"
