#!/usr/bin/env bash
# usage: debian.sh PACKAGE SCREENSHOT-FOLDER
# Runs in the bare system that scripts/test-debian makes. Installs the package there and uses it.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(realpath "$0")")/../../scripts/common.sh"

match=$root/tests/fixtures/best-card-v1.json
apt-get --quiet update
DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes --no-install-recommends install "$1"
if dpkg-query --show --showformat '${Package}\n' | grep -E -- '-dev$|^g\+\+|^gcc$'; then
    fail "the package brought those development packages."
fi
if ldd /usr/bin/goodcard /usr/lib/*/goodcard/* | grep 'not found'; then
    fail "the package lacks those libraries."
fi
compgen -G '/usr/lib/*/qt6/plugins/iconengines/libqsvgicon.so' || fail "the package lacks the plugin for its icon."

mkdir -p "$2"
cd "$2"
goodcard import "$match"
goodcard picture "$match" -o show.png
goodcard print "$match" -o sheet.pdf

need xvfb xauth xdotool imagemagick
# shellcheck disable=SC2016 # The inner shell expands them.
xvfb-run --server-args '-screen 0 1280x800x24' sh -ec '
    goodcard "$1" &
    timeout 60 xdotool search --sync --onlyvisible --class goodcard sleep 2
    import -window root window.png
    kill $!' window "$match"
