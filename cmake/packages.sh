# The Debian packages behind ./run, and how it installs them. Elsewhere, install the tools that the README names.

native_packages=(g++ cmake ninja-build libsdl2-dev python3-glad libglm-dev libimgui-dev libcli11-dev nlohmann-json3-dev
  libstb-dev libtomlplusplus-dev libtinyobjloader-dev libtinygltf-dev
  libegl1 libegl-mesa0 libgles2 libgl1 libgl1-mesa-dri)
web_packages=(dpkg-dev)
# An emsdk, or a Node from elsewhere, is used as it is.
command -v emcmake >/dev/null || web_packages+=(emscripten)
command -v npm >/dev/null || web_packages+=(npm)
native_test_packages=(ccache libgtest-dev libgmock-dev libvulkan-dev)
test_packages=("${native_test_packages[@]}" clang-format-19 clang-tidy-19 chromium firefox-esr git xvfb xauth xdotool x11-apps
  imagemagick time fonts-dejavu-core)
sanitize_packages=("${native_test_packages[@]}" clang libclang-rt-dev llvm)
windows_packages=(dpkg-dev g++-mingw-w64-x86-64-posix)

install_packages() {
  command -v apt-get >/dev/null || return 0
  local installed missing=() as_root=() answer=y
  installed=$'\n'$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n')$'\n'
  for package; do
    [[ $installed == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0

  echo "Packages to install: ${missing[*]}" >&2
  if [[ -t 0 && -t 2 ]]; then read -r -p "Install them with apt? [Y/n] " answer; fi
  [[ ${answer:-y} == [Yy]* ]] || { echo "Nothing was installed." >&2; exit 1; }
  [[ $(id -u) -eq 0 ]] || as_root=(sudo)
  # One unreachable source need not stop the install; if it matters, the install will say so.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Prints the folder of a Debian package's sources, for a build that cannot use its binaries; or nothing, if CMake should
# download them. Apt keeps its lists for this in build/, so the system's stay as they are.
sources_of() {
  command -v apt-get >/dev/null || return 0
  local folder=$PWD/build/sources
  if ! compgen -G "$folder/$1-*/" >/dev/null; then
    mkdir -p "$folder"/{lists/partial,parts,cache/archives/partial}
    local options=("-oDir::Etc::SourceList=$folder/sources.list" "-oDir::Etc::SourceParts=$folder/parts"
      "-oDir::State::Lists=$folder/lists" "-oDir::Cache=$folder/cache" "-oAPT::Sandbox::User=$(id -un)" -qq)
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
      grep -E '/(debian|ubuntu)[^ /]*/? ' | sort -u >"$folder/sources.list" || true
    (cd "$folder" && { apt-get "${options[@]}" update || true; } && apt-get "${options[@]}" source "$1") >&2 || return 0
    rm -rf "$folder"/{lists,cache}
  fi
  compgen -G "$folder/$1-*/"
}
