# shellcheck shell=bash
# shellcheck disable=SC2034  # the scripts that source this use the lists
# The Debian packages that the other scripts need, and the function that installs them. Sourced, not run.

build_packages=(
  g++ cmake ninja-build ccache pkg-config
  libsfml-dev libbox2d-dev libimgui-dev libstb-dev libyaml-cpp-dev libsdl2-dev libcli11-dev libfmt-dev
  nlohmann-json3-dev libzstd-dev libcgif-dev libutf8proc-dev libgl-dev libopengl-dev libgl1-mesa-dri libx11-dev
  libxrandr-dev libdbus-1-dev libfontconfig-dev fonts-dejavu-core
)
test_packages=(
  doctest-dev librapidcheck-dev libbenchmark-dev python3 time xvfb xdotool x11-xkb-utils
  libxfixes-dev libxss-dev openbox dbus-daemon dbus-bin pulseaudio pulseaudio-utils
)
lint_packages=(clang-format-22 clang-tidy-22 shellcheck mypy)
packaging_packages=(dpkg-dev file)

# Installs whichever of its arguments are missing. Without apt it only names them, and the build says what it lacks.
install_missing() {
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
  echo "Installing${as_root[*]:+ with sudo}: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || echo "apt-get update failed; trying the lists already here." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}
