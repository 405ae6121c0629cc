# shellcheck shell=bash
# Panic messages hold the paths of source files, which would tell the builder's folders to every
# player. Only CARGO_ENCODED_RUSTFLAGS can carry a path with a space in it through Trunk, and it
# replaces the flags of every other source, so it has to repeat them.

# Prints the flags that Cargo would use for wasm. On stable Rust it tells them only to a build script.
configured_rustflags() {
  local probe=target/rustflags
  mkdir -p $probe/src
  printf '%s\n' '[package]' 'name = "rustflags"' 'edition = "2024"' '[workspace]' >$probe/Cargo.toml
  echo 'fn main() {
    std::fs::write("flags", std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap()).unwrap();
  }' >$probe/build.rs
  : >$probe/src/lib.rs
  cargo check --quiet --manifest-path $probe/Cargo.toml --target wasm32-unknown-unknown &&
    cat $probe/flags
}

hide_folders_from_wasm() {
  local cargo_home=${CARGO_HOME:-$HOME/.cargo} separator=$'\x1f' flags folder
  flags=$(configured_rustflags)
  # This makes the folders under registry/src.
  cargo fetch --locked --target wasm32-unknown-unknown
  # The last match wins, so each folder comes before those that it may hold.
  for folder in "$(pwd -P)" "${CARGO_TARGET_DIR:-target}" "$(rustc --print sysroot)" \
    "$cargo_home" "$cargo_home"/registry/src/*; do
    # Under Git Bash, Rust knows a folder by its Windows path.
    if have cygpath; then folder=$(cygpath --windows "$folder"); fi
    flags+="${flags:+$separator}--remap-path-prefix=$folder="
  done
  export CARGO_ENCODED_RUSTFLAGS=$flags
}
