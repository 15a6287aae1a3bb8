#!/bin/sh
# Puts Synchronia on a bare Debian 13 server, behind https. Run it again to upgrade.
set -eu

if [ $# -ne 2 ] || [ ! -f "$1" ] || [ "$(id -u)" -ne 0 ]; then
  echo 'As root: sh install.sh synchronia-VERSION.tgz deals.example' >&2
  exit 2
fi
case $2 in
  '' | *[!a-zA-Z0-9.-]*) echo "Give the domain alone, such as deals.example, and not: $2" >&2 && exit 2 ;;
esac
tarball=$(realpath "$1")
domain=$2
here=$(dirname "$(realpath "$0")")
umask 022

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
  nodejs npm caddy curl ca-certificates tzdata
if dpkg --compare-versions "$(node -p process.versions.node)" lt 20.19; then
  echo "Synchronia needs Node 20.19, which Debian 13 has. This is Node $(node -v)." >&2
  exit 1
fi

id synchronia >/dev/null 2>&1 ||
  useradd --system --user-group --home-dir /var/lib/synchronia --shell /usr/sbin/nologin synchronia
install -d -o synchronia -g synchronia -m 700 /var/lib/synchronia /var/backups/synchronia

if [ ! -f /etc/synchronia.env ]; then
  install -g synchronia -m 640 /dev/null /etc/synchronia.env
  cat >/etc/synchronia.env <<END
PUBLIC_URL=https://$domain
TRUST_PROXY=127.0.0.1
DATA_DIR=/var/lib/synchronia
METRICS_PORT=9464
SMTP_URL=
OPERATOR_EMAIL=
OPERATOR_NAME=
OPERATOR_ADDRESS=
PRIVACY_EMAIL=
END
fi

# Beside the running release, which a failed download so leaves as it is.
rm -rf /opt/synchronia.next
mkdir /opt/synchronia.next
npm install --prefix /opt/synchronia.next --ignore-scripts --no-audit --no-fund --loglevel=error "$tarball"

if [ -d /opt/synchronia ]; then
  # The new release migrates the data, and the old one cannot open it after that.
  synchronia backup "/var/backups/synchronia/before-upgrade-$(date +%F-%H%M%S).zip"
  systemctl stop synchronia
  rm -rf /opt/synchronia.previous
  mv /opt/synchronia /opt/synchronia.previous
fi
mv /opt/synchronia.next /opt/synchronia

install -m 755 "$here/synchronia" /usr/local/bin/
install -D -m 755 -t /usr/local/lib/synchronia "$here/back-up.sh" "$here/drill.sh"
install -m 644 "$here"/*.service "$here"/*.timer /etc/systemd/system/
# An operator's own changes to it are kept.
grep -qF "$domain {" /etc/caddy/Caddyfile ||
  sed -e "s/{\$DOMAIN}/$domain/" -e 's/{$REPLICAS}/127.0.0.1:3000/' "$here/../Caddyfile" >/etc/caddy/Caddyfile

systemctl daemon-reload
systemctl enable --quiet --now synchronia caddy synchronia-backup.timer synchronia-drill.timer
systemctl reload caddy
if ! curl --silent --fail --output /dev/null --retry 120 --retry-delay 1 --retry-all-errors \
  http://127.0.0.1:3000/healthz; then
  echo 'Synchronia did not start. "journalctl -u synchronia" says why.' >&2
  exit 1
fi
echo "Synchronia is running for https://$domain. Fill in /etc/synchronia.env, and run: synchronia doctor"
