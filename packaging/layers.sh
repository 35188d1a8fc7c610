#!/usr/bin/env bash
# Checks the rules of docs/architecture.md on what each folder may include and call.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export LC_ALL=C
status=0

# Fails the run under the given heading if the given lines are not empty.
report() {
  [ -n "$2" ] || return 0
  printf '%s:\n  %s\n' "$1" "${2//$'\n'/$'\n'  }" >&2
  status=1
}

# Fails the run if a line in the given places matches. The arguments are the rule, the expression, and those for grep.
forbid() {
  local found
  found=$(grep -rnP --include='*.cpp' --include='*.h' "${@:2}") || [ $? -eq 1 ]
  report "$1" "$found"
}

# Each line has a file and a file that it includes.
includes=$(grep -roP --include='*.cpp' --include='*.h' '^#include "\K[^"]+' app models widgets | tr : ' ')

# tsort names the folders of each cycle on its standard error.
report "These folders include each other" \
  "$(sed -E 's,/[^/ ]+( |$),\1,g' <<<"$includes" | tsort 2>&1 >/dev/null | sed 's/^tsort: //' || true)"

cmake --preset tidy --log-level=WARNING >/dev/null # add_layer() writes layers.txt.
report "A layer includes one that its add_layer() does not use" "$(awk '
  function layer(path, parts) { split(path, parts, "/"); return parts[1] == "app" ? "app" : parts[1] "/" parts[2] }
  NR == FNR { allowed[$0]; next }
  !((layer($1) " " layer($2)) in allowed) { print $1 " includes " $2 }' build/tidy/layers.txt - <<<"$includes")"

report "A folder has more than 40 files" \
  "$(find app models widgets -type f -printf '%h\n' | sort | uniq -c | awk '$1 > 40 { print $2 }')"

forbid "Models include no widget" '#include (<Qt(Widgets|Gui)|<Q(Widget|Application|GuiApplication|Painter)>)' models
forbid "Only models/redis includes hiredis" '#include <hiredis' app widgets models --exclude-dir=redis
forbid "The GUI thread never waits" '\b(processEvents|waitFor[A-Z]\w*|QEventLoop|msleep)\b|[.>]exec\(' widgets
forbid "Widgets open no connection" '#include <Q(Tcp|Local|Ssl)Socket>|\b(Client|Connection) \w+[({]' widgets

for folder in models/patterns/*/ widgets/patterns/*/; do
  forbid "No pattern includes another" "#include \"(models|widgets)/patterns/(?!$(basename "$folder")/)" "$folder"
done
forbid "Only the catalogues include a pattern" '#include "(models|widgets)/patterns/' app widgets models \
  --exclude-dir=patterns --exclude-dir=catalogue
exit $status
