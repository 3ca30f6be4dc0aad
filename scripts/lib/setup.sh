# shellcheck shell=bash
# Finds or installs what a build needs. Sourced by the commands in scripts/.
# Toolchains and downloads live in a per-user cache, so a fresh clone builds fast.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${METTLE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mettle}
mkdir -p "$cache"
cd "$root" || exit 1

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

# have_version LEAST COMMAND: whether the command is there, and the first version that it prints is at least this.
have_version() {
  local found
  have "$2" && found=$("$2" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)+' | sed -n 1p) &&
    [ "$(printf '%s\n' "$1" "$found" | sort -V | sed -n 1p)" = "$1" ]
}
die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# system_packages PURPOSE PACKAGE...: installs those of the Debian packages that are missing.
system_packages() {
  local purpose=$1 missing=() package as_root=()
  shift
  have apt-get || die "$purpose is missing. Install your system's equivalent of: $*"
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing $purpose with apt: ${missing[*]}"
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq || say "Some package lists could not be refreshed; going on with the rest"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# conda_prefix NAME SPEC...: installs conda-forge packages into $cache/NAME, once for each list of specs.
conda_prefix() {
  local prefix=$cache/$1 conda
  shift
  [ "$(cat "$prefix/.specs" 2>/dev/null)" != "$*" ] || return 0
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    die "micromamba, mamba or conda is needed to install $*. See https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  say "Installing $* into $prefix"
  rm -rf "$prefix"
  "$conda" create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >/dev/null
  echo "$*" >"$prefix/.specs"
}

# conda_command COMMAND SPEC: puts COMMAND on the path, from conda-forge.
conda_command() {
  conda_prefix "$1" "$2"
  PATH=$cache/$1/bin:$PATH
}

need_build_tools() {
  have git || system_packages "Git" git
  have_version 4.4 cmake || conda_command cmake 'cmake>=4.4'
  have ninja || conda_command ninja ninja
  have_version 26 node || conda_command node 'nodejs>=26'
  if ! cmp -s package-lock.json node_modules/.installed; then
    say "Installing fonts, icons and JavaScript tools with npm"
    npm ci --no-audit --no-fund --loglevel=error >/dev/null
    cp package-lock.json node_modules/.installed
  fi
}

need_native_tools() {
  if have apt-get; then
    system_packages "SDL2, FLTK and OpenGL" libc6-dev libsdl2-dev libfltk1.3-dev libfontconfig-dev libfreetype-dev libxft-dev libxinerama-dev libgl-dev \
      libgl1-mesa-dri
    system_packages "an MQTT client" libpaho-mqtt-dev libssl-dev
  fi
  have_version 16 c++ || conda_gcc
}

# Puts conda-forge's GCC on the path, set to use the system's C library, SDL2 and FLTK.
conda_gcc() {
  local driver commands=$cache/gcc/commands
  conda_prefix gcc gxx=16
  mkdir -p "$commands"
  for driver in cc c++; do
    printf '#!/bin/sh\nexec "%s" --sysroot=/ "$@"\n' "$cache/gcc/bin/$driver" >"$commands/$driver"
    chmod +x "$commands/$driver"
  done
  PATH=$commands:$PATH
}

# Prints the option that gives Clang, which has no C++ library here, that of the GCC on the path.
gcc_library_option() { echo "--gcc-install-dir=$(dirname "$(c++ -print-libgcc-file-name)")"; }

need_emscripten() {
  have_version 4.0.9 emcc && return 0
  conda_prefix emscripten emscripten=4.0.9
  # The package pins a binaryen that rejects the options of every optimised link.
  conda_prefix binaryen binaryen=121
  local prefix=$cache/emscripten
  local home=$prefix/lib/emscripten-4.0.9
  cat >"$cache/emscripten.config" <<CONFIG
LLVM_ROOT = '$prefix/bin'
BINARYEN_ROOT = '$cache/binaryen'
NODE_JS = '$prefix/bin/node'
CACHE = '$cache/emscripten-cache'
CONFIG
  export EM_CONFIG=$cache/emscripten.config EMSDK_PYTHON=$prefix/bin/python3
  PATH=$home:$PATH
}

need_browser() {
  [ -n "${METTLE_CHROMIUM:-}" ] || have chromium || have google-chrome || system_packages "Chromium" chromium
  METTLE_CHROMIUM=${METTLE_CHROMIUM:-$(command -v google-chrome || command -v chromium)}
  export METTLE_CHROMIUM
}

# What only the full tests need.
need_test_tools() {
  { have Xvfb && have xdotool; } || system_packages "a virtual display" xvfb xdotool
  PATH=$PATH:/usr/sbin
  have mosquitto || system_packages "Mosquitto" mosquitto
  have nats-server || system_packages "NATS" nats-server
have pdftotext || system_packages "a reader of PDF files" poppler-utils
  [ -n "$(fc-list :lang=ka 2>/dev/null)" ] || system_packages "a font for the tests" fonts-dejavu-core
  have firefox || have firefox-esr || system_packages "Firefox" firefox-esr
  METTLE_FIREFOX=${METTLE_FIREFOX:-$(command -v firefox-esr || command -v firefox)}
  export METTLE_FIREFOX
}

need_linters() {
  conda_prefix linters clang=22.1.0 clang-tools=22.1.0 clang-format=22.1.0 actionlint=1.7.12 shellcheck=0.11.0
  PATH=$PATH:$cache/linters/bin
  # shellcheck disable=SC2034 # read by scripts/lint
  linters=$cache/linters/bin
}
