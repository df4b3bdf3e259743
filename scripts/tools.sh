# Sourced by the other scripts: each function installs something only if it is missing.
# shellcheck shell=bash

has() { command -v "$1" >/dev/null 2>&1; }

step() {
  printf '\n==> %s\n' "$*"
  "$@"
}

# Installs Debian or Ubuntu packages. On another system, says what to install.
install_packages() {
  if ! has apt-get; then
    echo "Please install with your system's package manager: $*" >&2
    return 1
  fi
  local as_root=()
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  step "${as_root[@]}" apt-get update -qq
  step "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# need COMMAND PACKAGE...
need() {
  has "$1" || install_packages "${@:2}"
}

need_rust() {
  PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
  need cc gcc libc6-dev
  if ! has cargo; then
    need curl curl ca-certificates
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
  fi
}

# rustup_add component|target NAME...
rustup_add() {
  has rustup || return 0
  local installed name
  installed=$(rustup "$1" list --installed)
  for name in "${@:2}"; do
    grep -q "^$name" <<<"$installed" || step rustup "$1" add "$name"
  done
}

# What the desktop app is built against. Windows and macOS bring their own web view.
need_desktop_packages() {
  [ "$(uname)" != Linux ] || pkg-config --exists webkit2gtk-4.1 2>/dev/null ||
    install_packages pkg-config libwebkit2gtk-4.1-dev fonts-noto-cjk
}

need_node_packages() {
  need npm nodejs npm
  [ node_modules/.package-lock.json -nt package-lock.json ] || step npm ci --no-audit --no-fund
}

# Python packages go under the build folder, and leave the system's alone.
need_python_packages() {
  local folder="${CARGO_TARGET_DIR:-target}/python"
  python3 -m pip --version >/dev/null 2>&1 || install_packages python3 python3-pip
  if ! cmp -s "$1" "$folder/requirements.txt"; then
    step python3 -m pip install --quiet --upgrade --target "$folder" --requirement "$1"
    cp "$1" "$folder/requirements.txt"
  fi
}
