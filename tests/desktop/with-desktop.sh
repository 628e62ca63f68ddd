#!/usr/bin/env bash
# usage: with-desktop.sh COMMAND [ARGUMENT...]
# Runs a test on a desktop of its own: an X server with room for three screens, PulseAudio and a session bus.
set -euo pipefail

home=$(mktemp -d)
servers=()
trap 'kill "${servers[@]}" 2>/dev/null || true; wait; rm -rf "$home"' EXIT
export HOME=$home XDG_RUNTIME_DIR=$home XDG_CONFIG_HOME=$home
unset WAYLAND_DISPLAY SESSION_MANAGER

serve() {
    "$@" >>"$home/log" 2>&1 &
    servers+=($!)
}

await() {
    for _ in {1..400}; do
        [[ -s $1 || -S $1 ]] && return
        sleep 0.05
    done
    cat "$home/log" >&2
    echo "$1 did not appear" >&2
    exit 1
}

cat >"$home/bus.conf" <<END
<busconfig>
  <listen>unix:path=$home/bus</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>
END
serve dbus-daemon --config-file="$home/bus.conf" --nofork
export DBUS_SESSION_BUS_ADDRESS=unix:path=$home/bus
serve pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no \
    --load="module-null-sink sink_name=goodcard_room norewinds=1" \
    --load="module-native-protocol-unix socket=$home/pulse-socket auth-anonymous=1"
serve Xvfb -displayfd 3 -screen 0 4310x1080x24 -noreset -nolisten tcp 3>"$home/display"
await "$home/display"
DISPLAY=:$(<"$home/display")
export DISPLAY
xrandr --setmonitor '*laptop' 1366/361x768/203+0+0 screen >/dev/null
serve openbox --startup "cp $home/display $home/managed"
for file in bus pulse-socket managed; do
    await "$home/$file"
done

GOODCARD_TEST_PLATFORM=xcb GOODCARD_TEST_PULSE=unix:$home/pulse-socket GOODCARD_TEST_BUS=$DBUS_SESSION_BUS_ADDRESS "$@"
