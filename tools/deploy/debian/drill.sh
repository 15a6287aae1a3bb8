#!/bin/sh
# Restores the newest backup of a folder into a scratch one, serves it, and throws it away.
set -eu

main=${SYNCHRONIA_MAIN:-/opt/synchronia/node_modules/synchronia/dist/apps/api/main.js}
port=${DRILL_PORT:-3999}
backup=$(find "$(realpath "$1")" -maxdepth 1 -name '*.zip' -mtime -2 -printf '%T@ %p\n' | sort -n | tail -1 | cut -d' ' -f2-)
if [ -z "$backup" ]; then
  echo "$1 has no backup from the last two days." >&2
  exit 1
fi

scratch=$(mktemp -d -p "${TMPDIR:-/var/tmp}")
server=
trap '[ -z "$server" ] || { kill "$server" && wait "$server"; } || true; rm -rf "$scratch"' EXIT
cd "$scratch"

# With none of the real settings, the copy can reach no database, bucket or mail server.
set -- env -i PATH="$PATH" DATA_DIR="$scratch/data" DEMO=0 PORT="$port" LOG_LEVEL=error node "$main"
"$@" restore "$backup"
"$@" serve >/dev/null 2>"$scratch/log" &
server=$!
if ! curl --silent --fail --output /dev/null --retry 120 --retry-delay 1 --retry-all-errors \
  "http://127.0.0.1:$port/healthz"; then
  cat "$scratch/log" >&2
  exit 1
fi
echo "The drill passed: $backup restores, and its server answers."
