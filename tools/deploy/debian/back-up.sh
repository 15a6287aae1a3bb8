#!/bin/sh
# Writes today's backup into a folder, and only then deletes those there that are over 14 days old.
set -eu

synchronia backup --force "$1/$(date +%F).zip"
find "$1" -maxdepth 1 -name '*.zip' -mtime +13 -delete
