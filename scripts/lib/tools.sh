# shellcheck shell=bash
# Finds the tools that the scripts need, and installs what is missing into a cache outside the checkout.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

CACHE="${TILEPEG_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tilepeg}"
export PATH="$CACHE/conda/bin:$CACHE/cargo/bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true

WASM_TARGET=wasm32-unknown-unknown
RUST_VERSION=1.96.0
OLDEST_RUST_MINOR=88
TRUNK_VERSION=0.21.14
WASM_SPLIT_VERSION=0.2.4
CARGO_ABOUT_VERSION=0.9.3

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

conda_install() {
  has micromamba || return 1
  local verb=create
  [ -d "$CACHE/conda/conda-meta" ] && verb=install
  say "Installing $* from conda-forge into $CACHE"
  micromamba "$verb" --yes --quiet --root-prefix "$CACHE/mamba" --prefix "$CACHE/conda" --channel conda-forge "$@" >&2 && hash -r
}

apt_install() {
  { [ "$(id -u)" = 0 ] && has apt-get; } || return 1
  say "Installing $* with apt"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

cargo_install() {
  say "Building $1 into $CACHE. This takes a few minutes, once."
  # Tools that are built without optimisation share their dependencies, and need no debug information.
  CARGO_PROFILE_DEV_DEBUG=false CARGO_TARGET_DIR="$CACHE/target" cargo install --quiet --root "$CACHE/cargo" "$@" && hash -r
}

has_wasm_target() {
  has rustc && [ "$(rustc --version | cut -d. -f2)" -ge "$OLDEST_RUST_MINOR" ] &&
    [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

need_rust() {
  has cc || apt_install build-essential || fail "Rust needs a C linker. Install gcc or clang."
  has_wasm_target && return
  say "Adding Rust's WebAssembly target"
  { has rustup && rustup target add "$WASM_TARGET" 2>/dev/null && has_wasm_target; } ||
    conda_install "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" ||
    fail "Install Rust 1.$OLDEST_RUST_MINOR or later from https://rustup.rs, then run: rustup target add $WASM_TARGET"
}

need_trunk() {
  has trunk || conda_install "trunk=$TRUNK_VERSION" || cargo_install trunk --version "$TRUNK_VERSION" --locked
}

# The command's version must equal the library's. Its default feature is TLS, for a test runner that we do not use.
# It runs after every edit, so the crate that does most of its work is optimised a little.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo_install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --no-default-features --debug --force \
      --config profile.dev.package.walrus.opt-level=1
}

need_wasm_split() {
  has wasm-split-cli ||
    cargo_install wasm_split_cli_support --version "$WASM_SPLIT_VERSION" --features build-binary --debug --locked
}

need_cargo_about() {
  has cargo-about || cargo_install cargo-about --version "$CARGO_ABOUT_VERSION" --features cli --debug --locked
}

need_node() {
  { has npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; } ||
    conda_install 'nodejs>=20' || fail "Install Node.js 20 or later from https://nodejs.org"
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing npm packages"
    npm ci --loglevel=error --no-audit --no-fund
  fi
}

need_site_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
  need_wasm_split
  need_cargo_about
  need_node
}

# Compiles the page with a profile while a function builds the other tools, since neither fills every core.
# The flags are those that index.html gives Trunk, which then finds this work done.
compile_page_beside() {
  local need_tools=$1 profile=$2
  need_rust
  need_trunk
  need_node
  # A pipeline runs the two side by side, and unlike a background job it stops at Ctrl-C.
  "$need_tools" >&2 |
    cargo build --locked --target "$WASM_TARGET" --profile "$profile" --no-default-features --features web --bin tilepeg-web
}

# Sets CHROMIUM to the system's browser, or leaves it empty for the one that Playwright downloads.
need_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
    has "$name" && CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  if apt_install chromium; then
    CHROMIUM=$(command -v chromium) && export CHROMIUM
  else
    say "Fetching Playwright's Chromium"
    npx playwright install chromium || fail "Install Chromium, or set CHROMIUM to its path."
  fi
}
