# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: installs whatever a Debian or Ubuntu machine still lacks.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -ra WINDOW_PACKAGES=(libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libgl1 libglx-mesa0 libgl1-mesa-dri libegl1)
# The tests check our PDFs and Tiled maps with the programs that people open them in.
# The fonts are for the scripts that we do not bundle.
declare -ra TEST_PACKAGES=(poppler-utils tiled fonts-noto-core fonts-noto-color-emoji)

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so install the equivalents of these yourself if you lack them: $*" >&2
        return
    fi
    local package
    local -a missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# Debian's own Rust is too old. A new enough one is used as it is, and nobody's default toolchain is changed.
install_rust() {
    local needed found
    needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    command -v cc >/dev/null || install_packages gcc libc6-dev
    PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    found=$(rustc --version 2>/dev/null | cut -d' ' -f2) || found=0
    printf '%s\n' "$needed" "$found" | sort --version-sort --check=quiet && return
    if ! command -v rustup >/dev/null; then
        install_packages curl ca-certificates
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none
    fi
    rustup toolchain install "$needed" --profile minimal --component clippy,rustfmt --no-self-update
    export RUSTUP_TOOLCHAIN=$needed
}

# Makes Rust able to build for another target. Where rustup cannot add it, conda-forge's Rust goes into the build
# folder and onto the path. That has the browser's standard library, and the source from which to build any other.
install_target() {
    local -r target=$1 version=1.96.0
    local conda_rust
    conda_rust=$(target_folder)/conda-rust
    [[ -d $(rustc --print target-libdir --target "$target") ]] && return
    if [[ ! -x $conda_rust/bin/rustc ]]; then
        rustup target add "$target" && return
        if ! command -v micromamba >/dev/null; then
            echo "Rust's $target target is missing. Install it, or micromamba, which can fetch it." >&2
            exit 1
        fi
        micromamba create --yes --quiet --prefix "$conda_rust" --channel conda-forge \
            "rust=$version" "rust-src=$version" "rust-std-wasm32-unknown-unknown=$version"
    fi
    PATH=$conda_rust/bin:$PATH
    # Its own linker is another C library's.
    export "CARGO_TARGET_$(rustc --print host-tuple | tr 'a-z-' 'A-Z_')_LINKER=cc"
}

# Flags for a build that goes to strangers, whose messages must not name this machine's folders.
without_home_paths() {
    echo "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates --remap-path-prefix=$(target_folder)=target"
}

# Cargo's settings can move the folder that it builds in, so only Cargo knows where it is.
target_folder() {
    cargo metadata --no-deps --format-version 1 | sed -E 's/.*"target_directory":"([^"]*)".*/\1/'
}
