# shellcheck shell=bash
# Builds the app as a first download and parts that load later, which Trunk has no step for.

# Has Trunk build all but the app, from a copy of index.html in which a mark stands for that.
build_page() {
  local site=$1 base=$2 page=target/page
  mkdir -p $page
  sed -E -e '/<!-- The app as one wasm/,/<!-- The end of the app/d' \
    -e 's|</head>|<meta name=app></head>|' -e 's#href="(style|public|crates)/#href="../../\1/#' \
    index.html >$page/index.html
  # Git Bash would rewrite the base as a Windows path.
  MSYS2_ARG_CONV_EXCL=--public-url trunk build --release --locked --public-url="$base" \
    --dist "$site" $page/index.html
}

# Writes the app's script and its wasm files to a folder. `from_part!` in src/parts.rs names the parts.
build_split_app() {
  local app=$1 wasm script
  cargo rustc --locked --package ninesquare --bin ninesquare --features split --profile app \
    --target wasm32-unknown-unknown -- -Clink-arg=--emit-relocs
  wasm-split-cli "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/app/ninesquare.wasm" "$app" \
    --out-name ninesquare
  wasm-bindgen --target web --keep-lld-exports --no-demangle --no-typescript --out-dir "$app" \
    "$app/ninesquare.wasm"
  rm "$app/ninesquare.wasm"
  # A tenth of the script's download is its comments and indentation.
  script=$(sed -E '\#^ *(//|/\*\*|\*[ /])#d; s/^ *//' "$app/ninesquare.js")
  printf '%s\n' "$script" >"$app/ninesquare.js"
  # Functions that are left whole, and ordered by name, put like code within gzip's reach.
  for wasm in "$app"/*.wasm; do
    wasm-opt -Oz --reorder-functions-by-name --one-caller-inline-max-function-size=30 \
      --skip-pass=merge-similar-functions --strip-debug --strip-producers --enable-bulk-memory \
      --enable-nontrapping-float-to-int --enable-sign-ext --enable-mutable-globals \
      --enable-reference-types --enable-multivalue "$wasm" -o "$wasm"
  done
}
