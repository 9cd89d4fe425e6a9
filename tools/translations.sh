#!/usr/bin/env bash
# translations.sh update|check: merges the source's strings into po/, or fails if any is untranslated.
set -euo pipefail
cd "$(dirname "$0")/.."

template=$(mktemp)
trap 'rm -f "$template"' EXIT

{
  find src -name '*.[ch]' -o -name '*.ui'
  find data -name '*.in'
} | LC_ALL=C sort | xgettext --files-from=- --output="$template" --from-code=UTF-8 \
  --add-comments=Translators --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 \
  --keyword=g_dngettext:2,3 --keyword=GenericName --keyword=Comment --keyword=Keywords

for catalogue in po/*.po; do
  if [[ $1 == update ]]; then
    msgmerge --quiet --no-fuzzy-matching "$catalogue" "$template" |
      msgattrib --no-obsolete --add-location=file --output="$catalogue"
  else
    msgfmt --check --output=/dev/null "$catalogue"
    msgcmp "$catalogue" "$template"
  fi
done
