# shellcheck shell=bash
# shellcheck disable=SC2034  # the scripts that source this use the lists
# The Debian packages that the other scripts need, and the function that installs them. Sourced, not run.

build_packages=(
  g++ cmake ninja-build ccache pkg-config
  libsfml-dev libbox2d-dev libimgui-dev libstb-dev libyaml-cpp-dev libsdl2-dev libcli11-dev libfmt-dev
  nlohmann-json3-dev libzstd-dev libgif-dev libutf8proc-dev libgl-dev libopengl-dev libgl1-mesa-dri libx11-dev
  libxrandr-dev libdbus-1-dev fonts-dejavu-core
)
test_packages=(
  doctest-dev libbenchmark-dev python3 time xvfb xdotool x11-xkb-utils
  libxfixes-dev libxss-dev openbox dbus-daemon dbus-bin pulseaudio pulseaudio-utils
)
fuzz_packages=(clang-22 libclang-rt-22-dev llvm-22)
lint_packages=(clang-format-22 clang-tidy-22 shellcheck mypy g++-mingw-w64-x86-64-posix)
deb_packages=(dpkg-dev file)

# For the zip and the tarball, whose libraries are built from these source packages.
source_packages=(
  box2d cli11 doctest fmtlib freetype giflib imgui libsdl2 libsfml libstb libzstd nlohmann-json3 utf8proc yaml-cpp
)
library_packages=(cmake ninja-build ccache pkg-config dpkg-dev fonts-dejavu-core)
windows_packages=(g++-mingw-w64-x86-64-posix icoutils)
linux_packages=(patchelf libgl-dev libx11-dev libxrandr-dev libudev-dev libdbus-1-dev libasound2-dev libpulse-dev)
wine_packages=(wine wine64 xvfb xauth libgl1-mesa-dri)

# The one that is installed, or else the one that would be. Nothing if there is no telling.
version_of() {
  local package=$1 module=$2
  pkg-config --modversion "$module" 2>/dev/null && return
  LC_ALL=C apt-cache policy "$package" 2>/dev/null |
    awk '/Installed:|Candidate:/ && $2 != "(none)" {sub(/^[0-9]+:/, "", $2); print $2; exit}' || true
}

# SFML 3 and Box2D 3 are other libraries under the same names.
refuse_unusable_versions() {
  local needs name package module usable wanted version
  for needs in 'SFML libsfml-dev sfml-graphics 2.[56] 2.5 or 2.6' 'Box2D libbox2d-dev box2d 2.4 2.4'; do
    read -r name package module usable wanted <<<"$needs"
    [[ " $* " == *" $package "* && -z ${CMAKE_PREFIX_PATH:-} ]] || continue
    version=$(version_of "$package" "$module")
    # shellcheck disable=SC2053  # it is a pattern
    [[ -z $version || $version == $usable* ]] && continue
    echo "This system has $name $version, and Toepoke needs $wanted. Nothing has been installed." >&2
    echo "Play from the Linux tarball, which needs no libraries. Or build $name $wanted yourself, and name the" \
      "folder that you install it in with CMAKE_PREFIX_PATH. See docs/install.md." >&2
    return 1
  done
}

# Installs whichever of its arguments are missing. Without apt it only names them, and the build says what it lacks.
install_missing() {
  refuse_unusable_versions "$@" || return
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not a Debian system, so nothing is installed for you. You need the equivalents of: $*" >&2
    return
  fi

  local package missing=()
  for package; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  local as_root=()
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Updating the lists of packages${as_root[*]:+ with sudo}." >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || echo "apt-get update failed; trying the lists already here." >&2
  refuse_unusable_versions "$@" || return # there may have been no lists to ask until now
  echo "Installing${as_root[*]:+ with sudo}: ${missing[*]}" >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}
