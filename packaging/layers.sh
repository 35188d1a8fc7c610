#!/usr/bin/env bash
# Checks the rules of docs/architecture.md on what each folder may include and call.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
status=0

# Fails the run if a line in the given places matches. The arguments are the rule, the expression, and those for grep.
forbid() {
  local found
  found=$(grep -rnP --include='*.cpp' --include='*.h' "${@:2}") || [ $? -eq 1 ]
  [ -n "$found" ] || return 0
  printf '%s:\n  %s\n' "$1" "${found//$'\n'/$'\n'  }" >&2
  status=1
}

forbid "The product includes no test" '#include "tests/' app widgets models
forbid "Nothing below app includes it" '#include "app/' widgets models
forbid "Models include no widget" '#include ("widgets/|<Qt(Widgets|Gui)|<Q(Widget|Application|GuiApplication|Painter)>)' models
forbid "models/redis includes nothing above it" '#include "(?!models/redis/)' models/redis
forbid "Only models/redis includes hiredis" '#include <hiredis' app widgets models --exclude-dir=redis
forbid "Includes spell the path from the root" '#include "(?!(app|widgets|models)/)' app widgets models
forbid "The GUI thread never waits" '\b(processEvents|waitFor[A-Z]\w*|QEventLoop|msleep)\b|[.>]exec\(' widgets
forbid "Widgets open no connection" '#include <Q(Tcp|Local|Ssl)Socket>|\b(Client|Connection) \w+[({]' widgets

for folder in models/patterns/*/; do
  pattern=$(basename "$folder")
  forbid "No pattern includes another" "#include \"(models|widgets)/patterns/(?!$pattern/)\\w+/" \
    "$folder" "widgets/patterns/$pattern"
done
forbid "Only the two lists include a pattern" '#include "(models|widgets)/patterns/\w+/' app widgets models --exclude-dir=patterns
exit $status
