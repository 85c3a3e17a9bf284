# shellcheck shell=bash
# What every package has in common. Source this file from the top of the checkout.

# shellcheck disable=SC2034 # The scripts that source this file use its variables.
target=$(mkdir -p "${CARGO_TARGET_DIR:-target}" && realpath "${CARGO_TARGET_DIR:-target}")
version=$(cargo pkgid --locked skyblue-blocks | sed 's/.*[#@]//')
packages=$target/packages
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$packages"
umask 022

# Puts the manual into a folder, with every file that it links to.
add_manual() {
  local file
  for file in ./*.md LICENSE-* docs/*.md docs/*/* config/default.json assets/fonts/OFL.txt; do
    mkdir -p "$1/$(dirname "$file")"
    cp "$file" "$1/$file"
  done
  check_links "$1"
}

# Fails if a page in the folder links to a file that is not there.
check_links() {
  local page link
  while IFS=: read -r page link; do
    link=${link#*[(\"]}
    if [[ ! -e $(dirname "$page")/$link ]]; then
      echo "$page has a dead link to $link" >&2
      return 1
    fi
  done < <(grep -roE --include='*.md' '(\]\(|src=")[^)"#:]+\.[a-z]+[)"#]' "$1" | sed 's/.$//')
}

# Puts the manual and the licences of all that is in the program into a folder.
add_documents() {
  add_manual "$1"
  python3 scripts/licences.py "$2" >"$1/THIRD-PARTY.txt"
}

oldest_glibc=2.28

# Builds the program for Linux, so that it runs on systems far older than this one.
build_for_old_glibc() {
  need_python_packages "$target/zig" packaging/linux/requirements.txt

  # Zig carries the symbols of every glibc. Only the last link differs from an ordinary build.
  # This system's ALSA and udev may need a newer glibc, but the player's own will be loaded.
  # rustc tells from the name what kind of linker it is.
  local linker=$target/zig/glibc-${oldest_glibc/./_}-gcc
  cat >"$linker" <<LINKER
#!/bin/sh
exec "$target/zig/bin/python" -m ziglang cc -target "$(uname -m)-linux-gnu.$oldest_glibc" \\
  "\$@" -Wl,--allow-shlib-undefined
LINKER
  chmod +x "$linker"
  cargo rustc --profile dist --locked -p skyblue-blocks --bin skyblue -- -C "linker=$linker"

  local needed
  needed=$(objdump -T "$target/dist/skyblue" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
  if ! printf '%s\n' "$needed" "$oldest_glibc" | sort -VC; then
    echo "The program needs glibc $needed" >&2
    return 1
  fi
}
