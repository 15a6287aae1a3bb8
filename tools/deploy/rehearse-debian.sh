#!/bin/sh
# Runs the Debian recipe in a new Debian 13, booted twice with systemd and with only loopback.
# As root, with debootstrap and systemd-container: sh rehearse-debian.sh synchronia-VERSION.tgz
set -eu

DOMAIN=deals.localhost
TARBALL=/root/synchronia.tgz

# Caddy signs a name under .localhost itself, and this checks the certificate against that root.
ask() {
  curl --silent --show-error --fail --retry 60 --retry-delay 1 --retry-all-errors --retry-max-time 90 \
    --cacert /var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt "$@"
}
check() {
  echo "checking: $1"
  eval "$2" || exit 1
}
metric() { curl --silent --fail http://127.0.0.1:9464/metrics | sed -n "s/^synchronia_$1 //p"; }
install_it() { npm_config_offline=true sh package/tools/deploy/debian/install.sh "$TARBALL" "$DOMAIN" >/dev/null; }
lists_deal() { synchronia deals list | grep -q 'Chai for two'; }

first_boot() {
  tar -xzf "$TARBALL"
  install_it
  for path in / /biz/ /privacy; do
    check "https serves $path" "ask https://$DOMAIN$path | grep -i '<html' >/dev/null"
  done
  check 'http leads to https' "curl -si http://$DOMAIN/ | grep -qi '^location: https://$DOMAIN/'"
  check 'a socket opens' "ask --http1.1 -m 3 --retry 0 -H 'Connection: Upgrade' -H 'Upgrade: websocket' \
    -H 'Sec-WebSocket-Version: 13' -H 'Sec-WebSocket-Key: cmVoZWFyc2FsLWRlYmlhbg==' \
    'https://$DOMAIN/socket.io/?EIO=4&transport=websocket' 2>/dev/null | grep -aq sid"
  check 'metrics are not public' "! ask https://$DOMAIN/metrics | grep -q synchronia_"
  check 'no demo link is printed' '! journalctl -u synchronia | grep -q Demo'
  check 'the console is closed' "! ask --retry 0 https://$DOMAIN/ops/ 2>/dev/null"
  check 'an invitation opens it' "synchronia operators invite Rehearsal | grep -q '^https://$DOMAIN/ops/join#' &&
    ask https://$DOMAIN/ops/ | grep -i '<html' >/dev/null"
  printf 'business,deal,category,price,latitude,longitude\nTaa,Chai for two,Treats,200,-1.28,36.82\n' >/tmp/deals.csv
  check 'a sheet is imported' 'synchronia import /tmp/deals.csv && lists_deal'
  check 'the doctor fails nothing' 'synchronia doctor'
  check 'the drill fails with no backup' '! systemctl start synchronia-drill 2>/dev/null'
  check 'the backup runs, and shows in the metrics' \
    'systemctl start synchronia-backup && metric backup_age_seconds | grep -q "^[0-9]"'
  check 'the drill passes' 'systemctl start synchronia-drill && journalctl -u synchronia-drill | grep "drill passed"'
  check 'a killed server comes back' "systemctl kill -s KILL synchronia && sleep 1 && ask https://$DOMAIN/healthz"
  check 'an upgrade keeps the data' 'install_it && lists_deal'
}

second_boot() {
  check 'all starts with the machine' "sleep 5 && ask https://$DOMAIN/healthz && lists_deal"
  check 'both timers are set' 'systemctl is-active --quiet synchronia-backup.timer && systemctl is-active --quiet synchronia-drill.timer'
  # As in docs/deploy.md.
  systemctl stop synchronia
  mv /var/lib/synchronia /var/lib/synchronia.damaged
  install -d -o synchronia -g synchronia -m 700 /var/lib/synchronia
  synchronia restore /var/backups/synchronia/20*.zip
  systemctl start synchronia
  check 'a restore brings the data back' "ask https://$DOMAIN/healthz && lists_deal"
}

case ${1:-} in
  first_boot | second_boot)
    cd /root
    "$1"
    touch "$1.passed"
    exit
    ;;
esac

root=$(mktemp -d -p /var/tmp)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
inside() { SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1 timeout 900 systemd-nspawn -q --register=no --keep-unit -D "$root" "$@"; }

debootstrap --variant=minbase --include=systemd,systemd-sysv,dbus trixie "$root" >/dev/null
cp "$1" "$root$TARBALL"
cp "$0" "$root/root/rehearse.sh"
# The downloads come first, and nothing is installed, so that the machine itself needs no network.
inside --pipe sh -c 'apt-get update -qq && apt-get install -qq --download-only --no-install-recommends \
  nodejs npm caddy curl ca-certificates tzdata'
# Debian's npm reads only a cache that its own release has filled.
npx --yes npm@9.2.0 install --cache "$root/root/.npm" --prefix "$root/var/tmp/fetch" \
  --ignore-scripts --no-audit --no-fund --loglevel=error "$1"

for boot in first_boot second_boot; do
  cat >"$root/etc/systemd/system/rehearsal.service" <<END
[Unit]
Requires=multi-user.target
After=multi-user.target
SuccessAction=poweroff
FailureAction=poweroff
[Service]
User=root
ExecStart=/bin/sh /root/rehearse.sh $boot
StandardOutput=truncate:/root/log
END
  inside --private-network --boot systemd.unit=rehearsal.service >/dev/null </dev/null || true
  cat "$root/root/log"
  [ -f "$root/root/$boot.passed" ] || { echo 'The rehearsal failed, at the last step above.' >&2 && exit 1; }
done
echo 'The rehearsal passed.'
