# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and builds. All that it prints goes to standard error.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

build_packages=(g++ cmake ninja-build pkg-config libcli11-dev libfmt-dev libgmp-dev libicu-dev libyaml-cpp-dev
    libseccomp-dev libxxhash-dev nlohmann-json3-dev libcpp-httplib-dev libclang-dev
    libre2-dev libxml2-dev liblzma-dev zlib1g-dev)

# install_packages PACKAGE...: those that are not installed yet.
install_packages() {
    local package missing=() as_root=()
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        as_root=(sudo)
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source need not stop the install.
    "${as_root[@]}" apt-get update -q >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}" \
        >&2 </dev/null || exit 2
}

# build PRESET TARGET [CMAKE_FLAG...]: one build at a time, with no more jobs than the memory allows.
build() {
    local preset=$1 target=$2 jobs
    shift 2
    jobs=$(awk -v cores="$(nproc)" '/MemTotal/ { n = int($2 / 900000) + 1; print n < cores ? n : cores }' /proc/meminfo)
    mkdir -p "$root/build"
    (
        flock 9
        cd "$root" && cmake --preset "$preset" --log-level=WARNING "$@" >/dev/null &&
            cmake --build --preset "$preset" --target "$target" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$jobs}"
    ) 9>"$root/build/lock" >&2 </dev/null || exit 2
}

# build_all PRESET: the program and its tests.
build_all() {
    install_packages "${build_packages[@]}" libgtest-dev libgmock-dev python3
    build "$1" all -DBUILD_TESTING=ON
}
