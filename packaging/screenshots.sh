#!/usr/bin/env bash
# Takes the pictures in docs/images from the built program. Needs Xvfb, xdotool and ImageMagick.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh
program=${1:-build/bin/keyspace-lab}

if [ -z "${KEYSPACE_LAB_OWN_DISPLAY:-}" ]; then
  install_packages xvfb xauth xdotool imagemagick
  KEYSPACE_LAB_OWN_DISPLAY=yes exec xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24' packaging/screenshots.sh "$program"
fi

mkdir -p docs/images
shot() {
  "$program" screenshot "docs/images/$1.png" --size 1280x800 --pane "$@"
}
shot sessions --theme light
shot leaderboard --theme dark --show member=amara
shot org --theme light --show person=6
shot tags --theme dark --show all=redis --show all=caching

# The calendar is shown in use: three days are flipped with the keyboard.
home=$(mktemp -d)
XDG_DATA_HOME=$home XDG_CONFIG_HOME=$home QT_QPA_PLATFORM=xcb "$program" --size 1280x800 --theme light --pane checkin &
window=$!
trap 'kill "$window"; wait "$window" || true; rm -rf "$home"' EXIT
id=$(xdotool search --sync --onlyvisible --pid "$window")
sleep 2
xdotool windowmove "$id" 0 0 windowfocus --sync "$id" mousemove 90 700 key --delay 700 Home Down Right Right Right Right space Right space Right space
import -window root docs/images/checkin.png
mogrify -strip -define png:compression-level=9 docs/images/*.png
