#!/bin/sh
# Runs a command with loopback as its only network, an empty environment and a throw-away home.
set -eu
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
[ "$(id -u)" = 0 ] && as_root= || as_root=--map-root-user
env -i HOME="$home" PATH="$(dirname "$(command -v node)"):/usr/sbin:/usr/bin:/sbin:/bin" NO_COLOR=1 \
  ${E2E_CACHE:+"E2E_CACHE=$E2E_CACHE"} ${CHROMIUM:+"CHROMIUM=$CHROMIUM"} \
  unshare --net $as_root sh -c 'ip link set lo up && exec "$@"' sh "$@"
