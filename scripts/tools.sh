# Sourced by the other scripts: each function installs something only if it is missing.
# System packages are first gathered, so that install_missing takes them all in one call.
# shellcheck shell=bash

missing_packages=()

has() { command -v "$1" >/dev/null 2>&1; }

step() {
  printf '\n==> %s\n' "$*"
  "$@"
}

# Installs the Debian or Ubuntu packages gathered so far. On another system, says what to install.
install_missing() {
  [ ${#missing_packages[@]} -gt 0 ] || return 0
  set -- "${missing_packages[@]}"
  missing_packages=()
  if ! has apt-get; then
    echo "Please install with your system's package manager: $*" >&2
    return 1
  fi
  local as_root=()
  if [ "$(id -u)" -ne 0 ]; then
    has sudo || { echo "Please run as root: apt-get install $*" >&2 && return 1; }
    as_root=(sudo)
  fi
  step "${as_root[@]}" apt-get update -qq
  step "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# Fonts and drivers have no command to look for, and are known only to dpkg.
need_packages() {
  local name
  has dpkg-query || return 0
  for name; do
    [ "$(dpkg-query -Wf '${db:Status-Status}' "$name" 2>/dev/null)" = installed ] || missing_packages+=("$name")
  done
}

# need PROGRAM PACKAGE...: a built-in of the shell, such as kill, does not count.
need() {
  type -P "$1" >/dev/null || missing_packages+=("${@:2}")
}

# at_least VERSION COMMAND...: whether the first version that a command prints is that one or later.
at_least() {
  local found
  found=$("${@:2}" 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | sed -n 1p) || return 1
  [ "$(printf '%s\n' "$1" "$found" | sort -t. -k1,1n -k2,2n | sed -n 1p)" = "$1" ]
}

need_curl() { need curl curl ca-certificates; }

download() {
  { need_curl && install_missing; } >&2
  curl --fail --silent --show-error --location "$1"
}

# Takes rustup's stable Rust, and rustup itself if need be.
use_rustup() {
  PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
  has rustup || download https://sh.rustup.rs | sh -s -- -y --no-modify-path --profile minimal
  export RUSTUP_TOOLCHAIN=stable
  at_least "$1" rustc --version || step rustup toolchain install stable --profile minimal
}

# need_rust MANIFEST: a C compiler, and the Rust that a manifest asks for. A distribution's may be older.
# It installs the packages gathered so far, so call it after naming them.
need_rust() {
  PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
  cc -E -include stdio.h - </dev/null >/dev/null 2>&1 || missing_packages+=(gcc libc6-dev)
  local version
  version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$1")
  has rustup || need_curl
  install_missing
  { has cargo && at_least "$version" rustc --version; } || use_rustup "$version"
}

# What checks the code and builds for the browser. Only rustup can add what is missing.
need_rust_tools() {
  if cargo fmt --version && cargo clippy --version &&
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] &&
    [ -d "$(rustc --print target-libdir --target wasm32-wasip1)" ]; then
    return
  fi >/dev/null 2>&1
  has rustup || use_rustup "$(rustc --version | cut -d' ' -f2)"
  step rustup component add rustfmt clippy
  step rustup target add wasm32-unknown-unknown wasm32-wasip1
}

# What compiles SQLite and zstd for the browser's app.
need_wasi_packages() {
  need clang clang
  need llvm-ar llvm
  need_packages wasi-libc
}

# What the desktop app is built against. Windows and macOS bring their own web view.
need_desktop_packages() {
  [ "$(uname)" = Linux ] || return 0
  pkg-config --exists webkit2gtk-4.1 2>/dev/null || missing_packages+=(pkg-config libwebkit2gtk-4.1-dev)
  need_packages fonts-noto-cjk
}

has_node() { has npm && at_least 20.0 node --version; }

# Playwright refuses a Node.js before 20, such as Debian 12's. One then goes under the build folder.
need_node() {
  local folder="${CARGO_TARGET_DIR:-$PWD/target}/node" system sum name
  local release="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v22.x"
  [ ! -x "$folder/bin/node" ] || PATH="$(cd "$folder/bin" && pwd):$PATH"
  if has_node; then return; fi
  system=$(uname -sm | tr 'A-Z ' 'a-z-' | sed 's/x86_64/x64/; s/aarch64/arm64/')
  read -r sum name < <(download "$release/SHASUMS256.txt" | grep -e "-$system.tar.gz$") ||
    { echo "Please install Node.js 20 or later, with npm." >&2 && return 1; }
  mkdir -p "$folder"
  download "$release/$name" >"$folder/$name"
  echo "$sum  $folder/$name" | if has sha256sum; then sha256sum -c -; else shasum -a 256 -c -; fi
  tar -xzf "$folder/$name" -C "$folder" --strip-components 1
  rm "$folder/$name"
  PATH="$(cd "$folder/bin" && pwd):$PATH"
}

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || has chromium-browser || has google-chrome || need chromium chromium
  need_packages fonts-noto-cjk
}

need_node_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || step npm ci --no-audit --no-fund
}

need_pip() {
  python3 -m pip --version >/dev/null 2>&1 || missing_packages+=(python3 python3-pip)
}

# Python packages go under the build folder, and leave the system's alone.
need_python_packages() {
  local folder="${CARGO_TARGET_DIR:-target}/python"
  if ! cmp -s "$1" "$folder/requirements.txt"; then
    step python3 -m pip install --quiet --upgrade --target "$folder" --requirement "$1"
    cp "$1" "$folder/requirements.txt"
  fi
}
