# shellcheck shell=bash
# Turns what was built into a site that needs no rewrites and works offline. It is not a Trunk hook,
# so that plain `trunk serve` needs no shell.

# The path of every page but the menu, from the one list of them.
routes() { sed -n 's/^ .* = "\(..*\)",.*/\1/p' crates/player/src/address/pages.rs; }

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

# The folder's name changes with any file in it, so an open page can only ever get its own release's
# parts. The page asks for all of the first download at once, with the words of its language.
name_app_by_content() {
  local site=$1 folder markup file
  folder=app-$(cat "$site"/app/* | digest)
  mv "$site/app" "$site/$folder"
  markup="<link rel=preload href=$folder/ninesquare_bg.wasm as=fetch crossorigin>"
  for file in "$site/$folder"/*.js; do markup+="<link rel=modulepreload href=$folder/${file##*/}>"; done
  markup+="<script>$(grep -v '^ *//' public/start.js | tr -s ' \n' ' ' | sed "s|APP_FOLDER|$folder|")</script>"
  replace "$site/index.html" '<meta name=app>' "$markup"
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
  name_app_by_content "$1"
  name_worker_by_content "$1"
  register_service_worker "$1"
  write_service_worker "$1"
  copy_page_to_routes "$1"
}
