# shellcheck shell=bash
# Debian systems in folders, for building and trying what this machine's own system cannot. Needs common.sh first.

: "${root:?}"
cache=${XDG_CACHE_HOME:-$HOME/.cache}/goodcard

# The address from which this machine takes Debian's packages.
debian_mirror() {
    # shellcheck disable=SC2016 # The field is apt's, not the shell's.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1 | grep . ||
        fail "apt knows no Debian mirror. Add one to its sources, and run apt-get update."
}

# make_root NAME SUITE: a minimal system in $cache/NAME, unless it is there already.
make_root() {
    local folder=$cache/$1 mirror
    [[ -f $folder/.complete ]] && return
    need debootstrap debian-archive-keyring
    mirror=$(debian_mirror)
    remove_root "$1"
    mkdir -p "$cache"
    as_root unshare --mount debootstrap --variant=minbase "$2" "$folder" "$mirror" >&2
    echo "deb-src $mirror $2 main" | as_root tee -a "$folder/etc/apt/sources.list" >/dev/null
    echo force-unsafe-io | as_root tee "$folder/etc/dpkg/dpkg.cfg.d/no-sync" >/dev/null
    as_root touch "$folder/.complete"
}

# remove_root NAME
remove_root() {
    as_root rm -rf --one-file-system "${cache:?}/${1:?}"
}

# in_root NAME COMMAND...: runs it there as root, with the checkout read-only at /src.
# Its mounts and processes are in namespaces of their own, so none outlives it, however it ends.
in_root() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    as_root unshare --mount --pid --fork --kill-child sh -ec '
        folder=$1 checkout=$2
        shift 2
        mkdir -p "$folder/src"
        cp --dereference /etc/hosts /etc/resolv.conf "$folder/etc"
        mount --bind "$folder" "$folder"
        mount -t proc proc "$folder/proc"
        mount --rbind /dev "$folder/dev"
        mount --bind --read-only "$checkout" "$folder/src"
        exec chroot "$folder" "$@"' in_root "$cache/$1" "$root" \
        env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "CMAKE_BUILD_PARALLEL_LEVEL=${jobs:?}" "${@:2}"
}
