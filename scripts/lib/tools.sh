# Finds or installs each tool, without root. Sourced by the scripts beside this folder.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TRUNK_VERSION=0.21.14
NTFY_VERSION=2.21.0

# Outside the checkout, so that a fresh clone reuses it.
CACHE="${ODDBOARD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/oddboard}"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$CACHE/target}"
export PATH="$CACHE/tools/bin:$PWD/scripts/node_modules/.bin:$PATH:$HOME/.cargo/bin"
mkdir -p "$CACHE/tools/bin"

# Any value asks for no colour, but Trunk takes only "true" or "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi
# .browserslistrc names old versions, which newer data cannot change.
export BROWSERSLIST_IGNORE_OLD_DATA=1

has() { command -v "$1" >/dev/null 2>&1; }
say() { printf '\n== %s\n' "$*" >&2; }
fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

# Only for root.
apt_install() {
  [ "$(id -u)" = 0 ] && has apt-get && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

need_rust() {
  has cargo || fail "Install Rust 1.88 or newer from https://rustup.rs, then run this again."
  [ "$(rustc --version | cut -d. -f2)" -ge 88 ] || fail "Update Rust to 1.88 or newer: rustup update."
  has cc || fail "Install a C compiler (Debian: apt install build-essential; macOS: xcode-select --install)."
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] && return
  say "Installing Rust's WebAssembly target"
  rustup target add wasm32-unknown-unknown ||
    fail "Install Rust's wasm32-unknown-unknown target, from rustup or from wherever your Rust came."
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  rustup component add rustfmt clippy || fail "Install rustfmt and clippy."
}

need_node() {
  has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ||
    fail "Install Node.js 20 or newer, with npm, from https://nodejs.org."
}

# Takes a program and its version. Fails, without leaving the script, where there is no conda or no such build.
conda_install() {
  for conda in micromamba mamba conda; do
    if has $conda && $conda create -y -q -p "$CACHE/conda-$1" -c conda-forge "$1=$2"; then
      ln -sf "$CACHE/conda-$1/bin/$1" "$CACHE/tools/bin/$1"
      return
    fi
  done
  return 1
}

need_trunk() {
  [[ "$(trunk --version 2>/dev/null)" == "trunk ${TRUNK_VERSION%.*}."* ]] && return
  say "Installing Trunk"
  # conda-forge's build takes seconds; compiling it takes minutes.
  conda_install trunk "$TRUNK_VERSION" ||
    cargo install trunk --version "$TRUNK_VERSION" --locked --force --root "$CACHE/tools"
  hash -r
}

# Its makers' builds for macOS have no server.
download_ntfy() {
  local name="ntfy_${NTFY_VERSION}_linux_$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')"
  [ "$(uname -s)" = Linux ] &&
    curl -fsSL "https://github.com/binwiederhier/ntfy/releases/download/v$NTFY_VERSION/$name.tar.gz" |
    tar -xz -C "$CACHE/tools/bin" --strip-components 1 "$name/ntfy"
}

need_ntfy() {
  ntfy serve --help >/dev/null 2>&1 && return
  say "Installing ntfy"
  conda_install ntfy "$NTFY_VERSION" || download_ntfy || true
  hash -r
  ntfy serve --help >/dev/null 2>&1 ||
    fail "Live play is tested against an ntfy server. Put one on PATH: see https://docs.ntfy.sh/install/ (macOS must build it)."
}

need_wasm_bindgen() {
  local version
  version="$(awk -F'"' '/^name = "wasm-bindgen"$/ { getline; print $2 }' Cargo.lock)"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  say "Installing wasm-bindgen $version"
  local install=(cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --force --root "$CACHE/tools")
  # Its makers' lock file cannot be mended from here when a registry stops listing a crate that it names.
  "${install[@]}" --locked || { say "That failed with its lock file. Trying the same version without" && "${install[@]}"; }
  hash -r
}

# Installs exactly what a folder's lock file lists.
need_packages() {
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] ||
    npm ci --no-audit --no-fund --ignore-scripts --prefix "$1"
}

need_build_packages() { need_packages scripts; }

need_test_packages() {
  need_build_packages
  need_packages tests/browser
  export PATH="$PWD/tests/browser/node_modules/.bin:$PATH"
}

# Sets CHROMIUM, or leaves it empty for Playwright's own copy. The headless shell opens a page in half the time.
need_chromium() {
  local mac="/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
  for browser in "${CHROMIUM:-}" chromium-headless-shell chromium google-chrome chromium-browser "$mac"; do
    if "$browser" --version >/dev/null 2>&1; then
      CHROMIUM="$(command -v "$browser")"
      export CHROMIUM
      return
    fi
  done
  say "Installing Chromium"
  if apt_install chromium-headless-shell fonts-inter; then
    export CHROMIUM=/usr/bin/chromium-headless-shell
  else
    playwright install chromium && playwright screenshot about:blank "$CACHE/probe.png" ||
      fail "Install Chromium (Debian: sudo apt install chromium-headless-shell), or set CHROMIUM to the path of one."
  fi
}

NO_WEBKIT="WebKit is not installed. It needs Linux (Debian: sudo apt install webkit2gtk-driver xvfb xauth)."

# Fails, without leaving the script, where WebKitGTK is missing and cannot be installed.
need_webkit() {
  has WebKitWebDriver && has xvfb-run && has xauth && return
  say "Installing WebKit"
  apt_install webkit2gtk-driver xvfb xauth
}

smoke_test() {
  xvfb-run --auto-servernum --server-args="-screen 0 1280x1300x24" node tests/browser/smoke.js "$@"
}
