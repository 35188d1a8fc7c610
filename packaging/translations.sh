#!/usr/bin/env bash
# Brings the Chinese translation up to date with the strings of the sources.
# With --check it changes nothing, and fails if a string is missing, unfinished or no longer used.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if [ $# -gt 1 ] || [ "${1---check}" != --check ]; then
  echo "Usage: packaging/translations.sh [--check]" >&2
  exit 2
fi

# shellcheck source=packaging/dependencies.sh
source packaging/dependencies.sh
install_packages "${APP_PACKAGES[@]}"

PATH=/usr/lib/qt6/bin:$PATH
translation=resources/translations/keyspace-lab_zh_CN.ts
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
status=0

# Fails the run under the given heading if the given lines are not empty.
report() {
  [ -n "$2" ] || return 0
  printf '%s:\n  %s\n' "$1" "${2//$'\n'/$'\n'  }" >&2
  status=1
}

# Prints a sorted line "context: source" for each message of a .ts file; with "unfinished", only for those.
messages() {
  # One record for each tag, so that neither line breaks nor indentation matter.
  awk -v only="${2:-}" '
    BEGIN { RS = "<" }
    { text = substr($0, index($0, ">") + 1); gsub(/\n/, "\\n", text) }
    /^name>/ { context = text }
    /^message[ >]/ { comment = ""; unfinished = 0; forms = 0; plural = /numerus="yes"/ }
    /^source>/ { source = text }
    /^comment>/ { comment = " (" text ")" }
    /^translation[ \/>]/ { if (/^[^>]*type=/ || /^[^>]*\/>/ || (!plural && text == "")) unfinished = 1 }
    /^numerusform[ \/>]/ { forms++; if (/^[^>]*\/>/ || text == "") unfinished = 1 }
    /^\/message>/ { if (only == "" || unfinished || (plural && !forms)) print context ": " source comment }
  ' "$1" | sed "s/&quot;/\"/g; s/&apos;/'/g; s/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g" | sort
}

# Writes the strings of the sources into a .ts file, and reports those whose context is not the one used at run time.
extract() {
  if ! lupdate -silent -I . -locations none -no-obsolete -source-language en -target-language zh_CN \
    app models widgets -ts "$1" 2>"$scratch/warnings"; then
    cat "$scratch/warnings" >&2
    exit 1
  fi
  report "lupdate warns" "$(cat "$scratch/warnings")"
  # Where lupdate cannot resolve Tr, it takes "Tr" for the context, and does not always warn.
  report "Outside the contexts of lab (is models/base/Tr.h included?)" "$(messages "$1" | grep -v '^lab:')"
}

if [ $# -eq 0 ]; then
  extract "$translation"
  echo "Left to translate in $translation: $(messages "$translation" unfinished | wc -l)"
  exit $status
fi

lrelease -silent "$translation" -qm "$scratch/translation.qm" # fails if the file is not well formed
extract "$scratch/sources.ts"
messages "$scratch/sources.ts" >"$scratch/wanted"
messages "$translation" >"$scratch/present"
report "Missing from $translation" "$(comm -23 "$scratch/wanted" "$scratch/present")"
report "No longer in the sources" "$(comm -13 "$scratch/wanted" "$scratch/present")"
report "Unfinished or empty" "$(messages "$translation" unfinished)"
[ $status -ne 0 ] || echo "All $(wc -l <"$scratch/wanted") strings are translated."
exit $status
