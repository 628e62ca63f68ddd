# shellcheck shell=bash
# What the scripts share. Progress goes to standard error, so that standard output is the program's alone.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# as_root COMMAND...
as_root() {
    ((EUID == 0)) || set -- sudo "$@"
    "$@"
}

# Installs those of the given Debian packages that are missing.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here, so this system's equivalents are taken to be installed: $*" >&2
        return
    fi
    local missing
    mapfile -t missing < <(printf '%s\n' "$@" |
        grep -vxFf <(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'))
    ((${#missing[@]})) || return 0

    ((EUID == 0)) || command -v sudo >/dev/null || fail "there is no sudo. As root, run: apt-get install ${missing[*]}"
    local apt=(as_root env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes -o DPkg::Lock::Timeout=120)
    echo "Installing ${missing[*]}" >&2
    # One broken source fails the update, although the others may have all that is missing.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install --no-install-recommends "${missing[@]}" >&2
}

# need_for_app [PACKAGE...]: what building and running the app takes, and these too.
need_for_app() {
    need g++ cmake ninja-build pkg-config libgl-dev libboost-dev libexpected-dev libqrcodegencpp-dev \
        libfontconfig-dev libxcb-screensaver0-dev qt6-speech-dev qt6-declarative-dev \
        qt6-base-dev qt6-multimedia-dev qt6-svg-dev qt6-websockets-dev qt6-tools-dev qt6-tools-dev-tools \
        qt6-l10n-tools libqt6sql6-sqlite qt6-qpa-plugins qt6-translations-l10n qt6-wayland \
        qt6-speech-speechd-plugin speech-dispatcher speech-dispatcher-espeak-ng \
        fonts-noto-cjk fonts-noto-color-emoji fonts-noto-core fonts-quicksand fonts-comic-neue fonts-dejavu-core "$@"
    # Debian 13 has moved this plugin into a package that 12 does not have.
    compgen -G '/usr/lib/*/qt6/plugins/iconengines/libqsvgicon.so' >/dev/null || need qt6-svg-plugins
}

# need_for_tests [PACKAGE...]: what the tests and benchmarks take, and these too.
# shellcheck disable=SC2120 # Most callers add nothing.
need_for_tests() {
    # Debian's Node.js would displace one that came from elsewhere.
    command -v node >/dev/null || set -- "$@" nodejs
    command -v npm >/dev/null || set -- "$@" npm ca-certificates
    need_for_app librapidcheck-dev libxcb1-dev qt6-base-private-dev tzdata xvfb xauth openbox x11-xserver-utils \
        x11-xkb-utils xdotool dbus poppler-utils zbar-tools pulseaudio pulseaudio-utils procps sox chromium "$@"
    if [[ $root/package-lock.json -nt $root/node_modules/.package-lock.json ]]; then
        (cd "$root" && npm ci --no-audit --no-fund >&2)
    fi
}

# configure FOLDER [CMAKE OPTION...]: a unity build in that folder of the checkout. Instant unless the options changed.
configure() {
    local folder=$root/$1
    local options=(-S "$root" -B "$folder" -G Ninja -DCMAKE_UNITY_BUILD=ON
        "-DCMAKE_COMPILE_WARNING_AS_ERROR=${GOODCARD_WERROR:-OFF}" "${@:2}")
    [[ -f $folder/options && $(<"$folder/options") == "${options[*]}" ]] && return
    rm -f "$folder/options"
    cmake "${options[@]}" >&2
    echo "${options[*]}" >"$folder/options"
}

# configure_release ON|OFF: the optimised build, with or without tests and benchmarks.
configure_release() {
    configure build -DCMAKE_BUILD_TYPE=Release "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG" "-DGOODCARD_TESTS=$1"
}

# configure_tests FOLDER FLAGS [CMAKE OPTION...]: a build with assertions, and those compiler flags.
configure_tests() {
    configure "$1" -DGOODCARD_TESTS=ON -DCMAKE_BUILD_TYPE=Debug "-DCMAKE_CXX_FLAGS_DEBUG=$2" "${@:3}"
}

# build FOLDER [TARGET...]
build() {
    ninja -C "$root/$1" -j "$jobs" -k 0 "${@:2}" >&2
}

# Sets GOODCARD_PROGRAM to the tests' build of the program, unless it is set.
need_program() {
    if [[ -z ${GOODCARD_PROGRAM:-} ]]; then
        configure_tests build-test -O0
        build build-test goodcard
    fi
    # In full, since the checks run in folders of their own.
    GOODCARD_PROGRAM=$(realpath --canonicalize-existing "${GOODCARD_PROGRAM:-$root/build-test/bin/goodcard}")
    export GOODCARD_PROGRAM
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    ctest --test-dir "$root/$1" --parallel "$jobs" --output-on-failure --no-tests=error --timeout 300 "${@:2}"
}
