# shellcheck shell=bash
# The system packages that each script needs, by their Debian names. Source this file.

# shellcheck disable=SC2034 # The scripts that source this file use the lists.
BUILD_PACKAGES=(gcc libc6-dev pkg-config libasound2-dev libudev-dev)
OPENGL_PACKAGES=(libgl1 libegl1 libgl1-mesa-dri libwayland-egl1)
RUN_PACKAGES=(libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrandr2
  libxkbcommon0 libxkbcommon-x11-0 libwayland-client0 libfontconfig1 libxcb1
  libxrender1 libdbus-1-3)

# Installs the packages that are missing. Where there is no apt, it names what is needed.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    name_missing "$@"
    return
  fi
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    sudo=(sudo)
  fi
  # One broken source should not stop an install from the others.
  "${sudo[@]}" apt-get update -qq || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

name_missing() {
  [[ $(uname -s) == Linux ]] || return 0
  local package missing=()
  for package in "$@"; do
    case $package in
      libasound2-dev) pkg-config --exists alsa ;;
      libudev-dev) pkg-config --exists libudev ;;
      xvfb) command -v Xvfb ;;
      x11-xkb-utils | xkb-data) command -v setxkbmap ;;
      binutils) command -v objdump ;;
      dbus) command -v dbus-daemon ;;
      magic-wormhole-transit-relay) command -v twist3 ;;
      procps) command -v kill ;;
      gcc) command -v cc ;;
      abcmidi) command -v abc2midi ;;
      lib* | python3-* | fonts-*) true ;; # No portable probe. The program that lacks one says so.
      *) command -v "$package" ;;
    esac >/dev/null 2>&1 || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Please install your system's counterparts of these Debian packages: ${missing[*]}" >&2
  return 1
}

# Makes sure that a folder holds a Python environment with the packages of a requirements file.
need_python_packages() {
  local folder=$1 requirements=$2
  cmp -s "$requirements" "$folder/requirements.txt" && return
  need python3-venv
  echo "Installing $requirements into $folder" >&2
  python3 -m venv --clear "$folder"
  "$folder/bin/pip" install -q --disable-pip-version-check -r "$requirements" >&2
  cp "$requirements" "$folder/requirements.txt"
}
