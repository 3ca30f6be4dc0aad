# shellcheck shell=bash disable=SC2154 # $cache comes from setup.sh
# Where GitHub is out of reach, gets the libraries of cmake/Dependencies.cmake from Debian and conda-forge instead.
# Those copies may be a release or two older than the pinned ones.

# Each library's name in CMake, and its Debian source package.
packaged=(imgui=imgui/forky zlib=zlib/trixie utfcpp=utfcpp/trixie blake2=libb2/trixie
  qrcodegen=qr-code-generator/trixie sodium=libsodium/forky)

# Runs apt-get on a private list of Debian's source archives, leaving the system's configuration alone.
private_apt() {
  local state=$cache/apt
  apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/nonexistent \
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)" "$@"
}

refresh_debian_sources() {
  local mirror suite
  # shellcheck disable=SC2016 # apt expands this
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$') ||
    die "GitHub is out of reach and this machine has no Debian mirror, so the libraries cannot be fetched."
  mkdir -p "$cache/apt/lists/partial" "$cache/apt/cache"
  for suite in trixie forky; do
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
  done >"$cache/apt/sources.list"
  private_apt update
}

# debian_source NAME PACKAGE/SUITE: unpacks the package's upstream archive into $cache/sources/NAME.
debian_source() {
  local target=$cache/sources/$1
  say "Fetching $2 from Debian's sources"
  mkdir -p "$target.part/tree"
  (cd "$target.part" && private_apt source --download-only --only-source "$2" >/dev/null)
  tar -xf "$target.part"/*.orig.tar.?z -C "$target.part/tree" --strip-components 1 --no-same-owner
  mv "$target.part/tree" "$target"
  rm -rf "$target.part"
}

# use_copy NAME DIRECTORY
use_copy() { source_options+=("-DFETCHCONTENT_SOURCE_DIR_$(tr '[:lower:]' '[:upper:]' <<<"$1")=$2"); }

# Sets source_options to the arguments that tell CMake where the libraries are.
need_sources() {
  source_options=("-DMETTLE_DOWNLOADS=$cache/downloads")
  local entry name
  if [ "$(cat "$cache/sources/.complete" 2>/dev/null)" != "${packaged[*]}" ]; then
    if [ -d "$cache/downloads" ] || GIT_TERMINAL_PROMPT=0 git ls-remote https://github.com/ocornut/imgui HEAD >/dev/null 2>&1; then
      return 0
    fi
    say "GitHub is out of reach; using packaged copies of the libraries"
    rm -rf "$cache/sources"
    refresh_debian_sources
    for entry in "${packaged[@]}"; do debian_source "${entry%=*}" "${entry#*=}"; done
    echo "${packaged[*]}" >"$cache/sources/.complete"
  fi
  # Debian's cereal leaves out the RapidJSON that upstream bundles, and its copies of the others are older.
  for entry in cereal=1.3.2 fmt=12.2.0 cli11=2.7.2; do
    name=${entry%=*}
    conda_prefix "$name" "$entry"
    use_copy "$name" "$cache/$name"
  done
  conda_prefix doctest doctest=2.5.2
  use_copy doctest "$cache/doctest/include"
  for entry in "${packaged[@]}"; do
    name=${entry%=*}
    use_copy "$name" "$cache/sources/$name"
  done
}

# configure PRESET
configure() {
  local preset=$1 launcher=()
  [ "$preset" != web ] || launcher=(emcmake)
  ${launcher[@]+"${launcher[@]}"} cmake --preset "$preset" --log-level=WARNING -Wno-unused-cli "${source_options[@]}" \
    "-DMETTLE_WERROR=${strict:-OFF}" >/dev/null
  echo "${source_options[*]}" >"build/$preset/.configured"
}

# build PRESET [TARGET...]
build() {
  local preset=$1
  shift
  say "Building: $preset"
  if ! cmp -s <(echo "${source_options[*]}") "build/$preset/.configured" || [ -n "${strict:-}" ]; then
    configure "$preset"
  fi
  cmake --build --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" ${1+--target "$@"}
}

# build_sanitized [TARGET...]: with Clang, which has libFuzzer, so that the tests and the fuzzers share one build.
build_sanitized() {
  CXX="$linters/clang++-22 --no-default-config --target=$(c++ -dumpmachine) --sysroot=/ $(gcc_library_option)" \
    strict=OFF build sanitize "$@"
}
