# shellcheck shell=bash
# Turns what Trunk built into a site that needs no rewrites and works offline. It is not a Trunk
# hook, so that plain `trunk serve` needs no shell. It edits the app's files, so index.html asks
# Trunk for no integrity hashes.

ROUTES=(
  minesweeper minesweeper/custom minesweeper/daily minesweeper/review
  tic-tac-toe/single tic-tac-toe/two-player
  records settings help
)

# The first 16 hex digits of the SHA-256 of standard input.
digest() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c 1-16
}

# replace FILE OLD NEW: fails if OLD is not there, so that a step can't quietly stop working.
replace() {
  local text
  text=$(<"$1")
  [[ $text == *"$2"* ]] || fail "$1 does not hold $2"
  printf '%s\n' "${text%%"$2"*}$3${text#*"$2"}" >"$1"
}

# Trunk leaves the worker's files unhashed, so a cached old worker could meet a new app.
name_worker_by_content() {
  local site=$1 files=("$1"/worker*) folder
  [[ -f $site/worker_loader.js ]] || return 0
  folder=worker-$(cat "${files[@]}" | digest)
  mkdir "$site/$folder"
  mv "${files[@]}" "$site/$folder/"
  replace "$site/index.html" worker_loader.js "$folder/worker_loader.js"
}

# Trunk's minifier can't read wasm-bindgen's script, so its comments and indents are dropped here.
trim_bindings() {
  local file text
  for file in "$1"/ninesquare-*.js; do
    text=$(sed -e 's/^ *//' -e '/^\/\*\*/d' -e '/^\*/d' -e '/^\/\//d' -e '/^$/d' "$file")
    printf '%s\n' "$text" >"$file"
  done
}

# The name of each import ends in 16 random digits, in the wasm and again in the script, and those
# don't compress. Four are enough to tell the imports apart; the rest become zeros.
blank_import_hashes() {
  local name='__wbg_[A-Za-z0-9_]+_[0-9a-f]{4}' before after
  before=$(grep -ohE "${name}[0-9a-f]{12}" "$1"/ninesquare-*.js | sort -u | wc -l)
  after=$(grep -ohE "${name}[0-9a-f]{12}" "$1"/ninesquare-*.js | sed 's/.\{12\}$//' | sort -u | wc -l)
  ((before == after)) || fail "two imports of the app would get one name: keep more digits"
  perl -0777 -pi -e "s/($name)[0-9a-f]{12}/\${1}000000000000/g" "$1"/ninesquare-*
}

register_service_worker() {
  replace "$1/index.html" '</title>' \
    "</title><script>$(grep -v '^ *//' public/register.js | tr -s ' \n' ' ')</script>"
}

write_service_worker() {
  local site=$1 file hashes='' routes
  while read -r file; do
    hashes+="\"${file#./}\": \"$(digest <"$site/$file")\", "
  done < <(cd "$site" && find . -type f | LC_ALL=C sort)
  routes=$(printf '"%s", ' "" "${ROUTES[@]}")
  cp public/sw.js "$site/sw.js"
  replace "$site/sw.js" 'const VERSION = "";' "const VERSION = \"$(digest <<<"$hashes")\";"
  replace "$site/sw.js" 'const FILES = {};' "const FILES = { $hashes};"
  replace "$site/sw.js" 'const ROUTES = [""];' "const ROUTES = [$routes];"
}

copy_page_to_routes() {
  local site=$1 route
  cp "$site/index.html" "$site/404.html"
  for route in "${ROUTES[@]}"; do
    mkdir -p "$site/$route"
    cp "$site/index.html" "$site/$route/"
  done
}

# In this order: the service worker lists the finished page, and needs it only once.
finish_release() {
  name_worker_by_content "$1"
  trim_bindings "$1"
  blank_import_hashes "$1"
  register_service_worker "$1"
  write_service_worker "$1"
  copy_page_to_routes "$1"
}
