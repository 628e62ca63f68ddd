#!/usr/bin/env bash
# usage: windows.sh BUILD-SYSTEM [MATCH-FILE...]
# What scripts/test-windows runs under with-desktop.sh. Each check prints a line, and a failing one does not stop the
# rest. GOODCARD_CHECKS names some of them to run alone.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(realpath "$0")")/../../scripts/common.sh"

system=$1
mapfile -t matches < <(realpath "$root"/tests/fixtures/*.json "${@:2}")
packages=$root/build-windows
shots=$packages/shots
linux=${GOODCARD_PROGRAM:?}
export WINEPREFIX=$HOME/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' LC_ALL=C.UTF-8
export PULSE_SERVER=${GOODCARD_TEST_PULSE:?} DBUS_SYSTEM_BUS_ADDRESS=disabled: CUPS_SERVER=/dev/null TZ=Europe/Berlin
user=$WINEPREFIX/drive_c/users/$(id -un)
installed="$user/AppData/Local/Programs/Good Card"
archive=$user/AppData/Roaming/goodcard

# Wine would lend Windows this machine's fonts. It gets one that the theme lacks, since its dialogs crash with none.
wine() { FONTCONFIG_FILE=$HOME/fonts.conf command wine "$@"; }
goodcard() { wine "$installed/goodcard.com" "$@"; }
shoot() { import -window root -crop 3286x1080+0+0 +repage "$shots/$1.png"; }

# eventually COMMAND...
eventually() {
    for _ in {1..120}; do
        "$@" &>/dev/null && return
        sleep 0.5
    done
    fail "this never came true: $*"
}

# A program under Wine cannot be asked whether it has dealt with a key.
press() {
    for key in "$@"; do
        xdotool key "$key" sleep 1.5
    done
}

await_window() {
    eventually xdotool search --onlyvisible --name "$1"
    sleep 3
}

# Wine's shell does not look at the user's own file types, so this follows the registry as Explorer does.
double_click() {
    local type command
    type=$(wine reg query 'HKCU\Software\Classes\.goodcard' /ve | sed -n 's/.*REG_SZ *\(.*\)\r/\1/p')
    command=$(wine reg query "HKCU\\Software\\Classes\\$type\\shell\\open\\command" /ve |
        sed -n 's/.*REG_SZ *"\(.*\)" "%1"\r/\1/p')
    wine "${command:?}" "C:\\party\\$1" &
}

# After a dialog of Wine's own, no window has the keyboard.
press_quit() {
    xdotool search --onlyvisible --name '^(best card!|Good Boy!|Print) - Good Card$' windowactivate --sync
    press ctrl+q
}

quit() {
    press_quit
    timeout 60 wineserver --wait ||
        fail "these processes stayed behind: $(wine wmic process get name | tr -d '\0\r' | grep -ai goodcard | xargs)"
}

# new_match ID GAME MORE-FIELDS: writes ID.goodcard.
new_match() {
    cat >"$1.goodcard" <<END
{"format": "goodcard-match", "version": 1, "id": "$1", "game": "$2", "moves": [], $3,
 "players": ["Ana", "Ben", "Zoë", "ليلى", "直子"]}
END
}

# has_move ID TYPE: by the Linux program's reading of the archive.
has_move() {
    "$linux" --data "$archive" export "$1" --with-secrets | grep -q "\"type\": *\"$2\""
}

check_install() {
    wine "$packages"/goodcard-*-setup.exe /S
    [[ $(goodcard --version) == "$("$linux" --version)" ]]
    compgen -G "$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Good Card.lnk"
    unzip -q "$packages"/goodcard-*-portable.zip
    diff --recursive --exclude uninstall.exe "Good Card" "$installed"
    objdump -p "$installed/goodcard.exe" | grep 'Subsystem.*Windows GUI'
}

# Each shipped file that is under the GPL or the LGPL has its source and its licence.
check_sources() {
    local source
    for source in qt6-{base,svg,websockets,multimedia,translations} gcc-mingw-w64 'gcc-[0-9]*'; do
        tar --list --file "$packages"/goodcard-*-sources.tar | grep "^sources/${source}_.*\.tar\."
        grep "^${source}_" "$installed/NOTICE.txt"
    done
    grep -i 'runtime library exception' "$installed/licences/gcc-mingw-w64-base.txt"
    grep GPL "$installed/licences/qt6-translations-l10n.txt"
}

check_core_tests() {
    # The tests look for their fixtures where they were built.
    ln -s "$root" "$WINEPREFIX/drive_c/src"
    # Wine hands on a variable of Qt's only with this prefix.
    GOODCARD_TEST_PLATFORM=windows WINEQT_FORCE_STDERR_LOGGING=1 WINEPATH="$system/opt/windows/bin;$installed" \
        wine "$system/build/bin/core_tests.exe"
}

check_scores() {
    local file
    for file in "${matches[@]}"; do
        cp "$file" "партия 試合.json"
        diff <(goodcard score "партия 試合.json" --json 2>&1 && echo ok) \
            <("$linux" score "партия 試合.json" --json 2>&1 && echo ok)
    done
    echo "${#matches[@]} files"
}

check_archives_travel() {
    local from command
    mkdir fixtures
    cp "$root"/tests/fixtures/*-v1.json fixtures
    goodcard --data "أرشيف" import 'fixtures\*.json'
    "$linux" --data linux import fixtures/*.json
    for from in "أرشيف" linux; do
        for command in "list --json" "stats --json" "export best-card-v1" "export best-card-v1 --format csv"; do
            # shellcheck disable=SC2086 # Several words.
            cmp <(goodcard --data "$from" $command) <("$linux" --data "$from" $command || echo failed)
        done
    done
}

check_drawing_commands() {
    new_match drawn best-card '"rules": {}'
    goodcard picture drawn.goodcard -o picture.png
    mv picture.png "$shots"
    goodcard print drawn.goodcard -o "得点.pdf"
    pdftoppm -png -r 80 -singlefile "得点.pdf" "$shots/print"
    pdftotext "得点.pdf" - | grep Zoë
}

check_best_card() {
    new_match best best-card '"rules": {}'
    double_click best.goodcard
    await_window 'best card! .* Good Card'
    press F5
    await_window 'The show'
    press Return c c
    eventually has_move best reveal
    sleep 8
    shoot best-card

    press ctrl+p s
    await_window 'Save as PDF'
    press End shift+Home
    xdotool type 'C:\saved.pdf'
    shoot save-pdf
    press Return
    eventually pdfinfo "$WINEPREFIX/drive_c/saved.pdf"
    pdftoppm -png -r 80 -singlefile "$WINEPREFIX/drive_c/saved.pdf" "$shots/saved"
    quit
}

check_good_boy() {
    new_match good good-boy "\"firstHandler\": 1, \"startsAt\": \"$(date -u -d '-1 hour' +%FT%TZ)\""
    double_click good.goodcard
    await_window 'Good Boy! .* Good Card'
    press F5
    await_window 'The show'
    parec --device=goodcard_room.monitor --format=s16le --channels=1 --rate=16000 --latency-msec=30 >room.raw &
    press 2
    eventually has_move good catch
    shoot good-boy
    sleep 4
    kill $!
    quit
    sox -t s16 -r 16000 -c 1 room.raw -n stat 2>&1 | awk '/Maximum amplitude/ { print; exit $3 < 0.05 }'
}

check_phone() {
    new_match phone best-card '"rules": {"appDeals": true}'
    goodcard phone.goodcard --phones 127.0.0.1:0 >address &
    eventually grep http address
    await_window 'best card! .* Good Card'
    press Return
    GOODCARD_SHOTS=$shots node "$root/tests/installed/phone.js" "$(<address)"
    eventually has_move phone look
    shoot phone-joined
    quit
}

# Wine cannot duplicate a display. It does list them, and they count towards who can see the screen.
check_displays() {
    new_match dealt best-card '"rules": {"appDeals": true}'
    double_click dealt.goodcard
    await_window 'best card! .* Good Card'
    press Return space
    await_window 'Can the room see'
    press Return
    quit
    grep 'privateDisplays=.*output' "$archive/settings.ini"
}

check_scaling() {
    local dots
    new_match sharp best-card '"rules": {}'
    xrandr --delmonitor projector
    xrandr --delmonitor laptop
    xrandr --setmonitor '*laptop' 1920/344x1080/194+0+0 screen
    for dots in 120 144; do
        wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$dots" /f
        wineserver --wait
        double_click sharp.goodcard
        await_window 'best card! .* Good Card'
        import -window root -crop 1920x1080+0+0 +repage "$shots/scale-$((dots * 100 / 96)).png"
        quit
    done
}

check_upgrade() {
    local program
    echo former >"$installed/NOTICE.txt"
    new_match open best-card '"rules": {}'
    double_click open.goodcard
    await_window 'best card! .* Good Card'
    for program in "$packages"/goodcard-*-setup.exe "$installed/uninstall.exe"; do
        # The folder makes the uninstaller wait, and must reach it without quotes.
        # shellcheck disable=SC2046
        if wine "$program" /S _\?=$(wine winepath --windows "$installed"); then
            fail "$program did not notice that Good Card is running."
        fi
    done
    grep former "$installed/NOTICE.txt"

    wine "$packages"/goodcard-*-setup.exe &
    await_window 'Good Card Setup'
    shoot upgrade
    press_quit
    sleep 5
    press Return
    eventually diff --recursive --exclude uninstall.exe "Good Card" "$installed"
    eventually wine reg query 'HKCU\Software\Classes\.goodcard'
    sleep 3
    wineserver --kill # Its last page would start Good Card.
}

check_uninstall() {
    cp "$root/tests/fixtures/good-boy-paper-v1.json" kept.json
    goodcard import kept.json
    wine "$installed/uninstall.exe" /S
    wineserver --wait
    [[ ! -e $installed ]]
    "$linux" --data "$archive" export good-boy-paper-v1 >/dev/null
    if wine reg query 'HKCU\Software\Classes\.goodcard'; then
        fail "the file type is still registered."
    fi
}

trap 'wineserver --kill || true' EXIT
mkdir -p "$shots"
install -D /usr/share/fonts/truetype/noto/NotoSerif-Regular.ttf "$HOME/serif/only.ttf"
echo "<fontconfig><dir>$HOME/serif</dir><cachedir>$HOME/serif</cachedir></fontconfig>" >"$HOME/fonts.conf"
xrandr --setmonitor projector 1920/508x1080/286+1366+0 none >/dev/null
# Only through Xinerama does Wine see the two screens.
wine reg add 'HKCU\Software\Wine\X11 Driver' /v UseXRandR /d N /f &>/dev/null
wine winecfg -v win10
wineserver --wait
mkdir "$WINEPREFIX/drive_c/party"
cd "$WINEPREFIX/drive_c/party"

failed=()
all="sources core_tests scores archives_travel drawing_commands best_card good_boy phone displays scaling upgrade uninstall"
for check in install ${GOODCARD_CHECKS:-$all}; do
    rm -f "$archive/settings.ini" # Or the show would come back.
    # As a job, because `set -e` has no effect inside a function that is the condition of `if`.
    "check_$check" &>"$shots/$check.log" &
    if wait $!; then
        echo "passed: $check"
    else
        echo "FAILED: $check"
        tail "$shots/$check.log"
        shoot "failed-$check"
        wineserver --kill || true
        failed+=("$check")
    fi
done
((${#failed[@]} == 0)) || fail "these checks failed: ${failed[*]}. Their logs are in $shots."
