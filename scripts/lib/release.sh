# shellcheck shell=bash
# Turns what Trunk built into a site that needs no rewrites and works offline. It is not a Trunk
# hook, so that plain `trunk serve` needs no shell. The app's wasm and script stay as Trunk wrote
# them, so their integrity hashes hold.

# Git may check the list out with Windows line ends.
routes() { tr -d '\r' <scripts/routes.txt | grep .; }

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
  [[ -f $site/worker_loader.js ]] || fail "$site holds no worker_loader.js"
  folder=worker-$(cat "${files[@]}" | digest)
  mkdir "$site/$folder"
  mv "${files[@]}" "$site/$folder/"
  replace "$site/index.html" worker_loader.js "$folder/worker_loader.js"
}

register_service_worker() {
  replace "$1/index.html" '</title>' \
    "</title><script>$(grep -v '^ *//' public/register.js | tr -s ' \n' ' ')</script>"
}

write_service_worker() {
  local site=$1 file hashes='' paths
  while read -r file; do
    hashes+="\"${file#./}\": \"$(digest <"$site/$file")\", "
  done < <(cd "$site" && find . -type f | LC_ALL=C sort)
  paths=$(routes | sed 's/.*/, "&"/' | tr -d '\n')
  cp public/sw.js "$site/sw.js"
  replace "$site/sw.js" 'const VERSION = "";' "const VERSION = \"$(digest <<<"$hashes")\";"
  replace "$site/sw.js" 'const FILES = {};' "const FILES = { $hashes};"
  replace "$site/sw.js" 'const ROUTES = [""];' "const ROUTES = [\"\"$paths];"
}

copy_page_to_routes() {
  local site=$1 route
  cp "$site/index.html" "$site/404.html"
  routes | while read -r route; do
    mkdir -p "$site/$route"
    cp "$site/index.html" "$site/$route/"
  done
}

# In this order: the service worker lists the finished page, and needs it only once.
finish_release() {
  name_worker_by_content "$1"
  register_service_worker "$1"
  write_service_worker "$1"
  copy_page_to_routes "$1"
}
