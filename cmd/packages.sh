# Finds and installs the Debian packages that a script needs. Sourced by cmd/run, tests/run and CI.
# shellcheck shell=bash

needed_packages=()
missing_packages=()
lacked_any=false

# need PACKAGE PROBE...: the package is missing unless the probe succeeds.
need() {
    local package=$1
    shift
    needed_packages+=("$package")
    "$@" >/dev/null 2>&1 || missing_packages+=("$package")
}

need_program() {
    need "$1" command -v "${2:-$1}"
}

need_library() {
    need "$1" pkg-config --exists "$2"
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1") == installed ]]
}

# For packages that bring neither a program nor a pkg-config file.
need_packages() {
    local package
    for package in "$@"; do
        need "$package" is_installed "$package"
    done
}

need_for_rendering() {
    need_program gcc cc
    need libc6-dev cc -E -include stdio.h -x c /dev/null
    need_program meson
    need_program ninja-build ninja
    need_program pkg-config
    need libcsv-dev cc -E -include csv.h -x c /dev/null
    need_library libinih-dev inih
    need_library libjansson-dev jansson
    need_library libxml2-dev libxml-2.0
}

# Without apt it only lists them: the build may still find what the probes did not.
install_missing() {
    ((${#missing_packages[@]} > 0)) || return 0
    lacked_any=true
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Install your system's equivalents of these Debian packages:"
        echo "  ${missing_packages[*]}"
        return 0
    fi
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "As root, run: apt-get install ${missing_packages[*]}"
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing with apt: ${missing_packages[*]}"
    "${apt[@]}" update || echo "The package lists could not all be updated; trying those at hand."
    "${apt[@]}" install --yes --no-install-recommends "${missing_packages[@]}" >/dev/null
    missing_packages=()
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output status=0
    output=$("$@" 2>&1) || status=$?
    ((status == 0)) || echo "$output"
    return "$status"
}

# configure BUILD [OPTION...]: Meson remembers what it did not find, even when it reconfigures. So a
# build is wiped, keeping its options, unless it was configured with all of these packages at hand.
configure() {
    local build=$1 record=$1/configured-with again=()
    if [[ -f $build/build.ninja ]]; then
        again=(--wipe)
        if ! $lacked_any && [[ -f $record && $(<"$record") == "${needed_packages[*]}" ]]; then
            again=(--reconfigure)
        fi
    fi
    quietly meson setup "${again[@]}" "$@" || return
    ((${#missing_packages[@]} > 0)) || echo "${needed_packages[*]}" >"$record"
}
