# shellcheck shell=bash
# What the scripts share. Everything here writes to standard error only.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

CTEST_PARALLEL_LEVEL=$(getconf _NPROCESSORS_ONLN)
export CTEST_PARALLEL_LEVEL

# A package, or program=package where any such program on PATH will do.
# shellcheck disable=SC2034 # The scripts that source this file use the lists.
{
  command_packages=('c++=g++' cmake=cmake ninja=ninja-build libcli11-dev libfmt-dev libhwy-dev
    libarchive-dev libcsv-dev libjpeg-dev libpng-dev libutfcpp-dev nlohmann-json3-dev
    bwrap=bubblewrap prlimit=util-linux node=nodejs npm=npm)
  test_packages=(libgmock-dev libgtest-dev python3-pil python3-png python3-pytest)
  bench_packages=(libbenchmark-dev libjpeg-turbo-progs python3=python3 time)
  judge_packages=(cc=gcc javac=default-jdk-headless python3=python3 python3-numpy node=nodejs node-lodash
    node-typescript go=golang-go rustc=rustc)
  clang_packages=(clang-16 libclang-rt-16-dev)
  lint_packages=("${command_packages[@]}" "${test_packages[@]}" "${bench_packages[@]}"
    "${judge_packages[@]}" "${clang_packages[@]}" 'em++=emscripten' git=git clang-format-16
    clang-tidy-16 clang-tools-16 shellcheck flake8 mypy rustfmt=rustfmt clippy-driver=rust-clippy)
}

say() { printf '%s\n' "$*" >&2; }

is_installed() {
  if [[ $1 == *=* ]]; then
    command -v "${1%%=*}" >/dev/null
  else
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
  fi
}

# Installs whichever of the packages are missing. Without apt, it lists them and carries on.
need() {
  local wanted missing=() as_root=()
  for wanted in "$@"; do
    is_installed "$wanted" || missing+=("${wanted#*=}")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v apt-get >/dev/null; then
    say "This needs your system's equivalents of these Debian packages: ${missing[*]}"
    return 0
  fi
  say "Installing missing packages: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  [[ ${missing[*]} != *:arm64* ]] || "${as_root[@]}" dpkg --add-architecture arm64
  # Standard input may hold the user's board, so apt must not read it.
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# need_node_modules FOLDER: installs its npm packages, at the versions in its lock file.
need_node_modules() {
  [[ $root/$1/node_modules/.package-lock.json -nt $root/$1/package-lock.json ]] && return
  say "Installing the npm packages of $1/package.json"
  npm ci --prefix "$root/$1" --no-audit --no-fund </dev/null >&2
}

# configure PRESET [CMAKE ARGUMENT...]
configure() {
  need_node_modules grammars
  cmake -S "$root" --preset "$@" </dev/null >/dev/null # Errors still show.
}

# build PRESET [TARGET...], which is silent when there is nothing to do.
build() {
  ninja -C "$root/build/$1" "${@:2}" </dev/null 2>&1 |
    { grep --line-buffered -v '^ninja: \(Entering\|no work\)' || true; } >&2
}

# unchecked_units FOLDER CHECKS: prints each unit of that build folder, and the file that will note
# that it has passed. That file is named by all that the result depends on, in any clone.
unchecked_units() {
  local units=$1/compile_commands.json passed=${XDG_CACHE_HOME:-$HOME/.cache}/chessboard-lint
  local settings rule note
  settings=$(echo "$2" && clang-tidy-16 --version && cat "$root"/{,bench/}.clang-tidy)
  mkdir -p "$passed"
  # shellcheck disable=SC2162 # A backslash joins a rule's lines.
  clang-scan-deps-16 -compilation-database "$units" | while read -a rule; do
    # The baselines are one file, built in six ways.
    [[ ${rule[0]} != *baselines_* || ${rule[0]} == *O3_64* ]] || continue
    note=$passed/$({ echo "$settings" && grep -F "${rule[1]}\"," "$units" && cat "${rule[@]:1}"; } |
      sed "s#$root##g" | sha256sum | cut -c1-64)
    [[ -e $note ]] || printf '%s\0' "${rule[1]}" "$note"
  done
}

# tidy FOLDER CHECKS: runs clang-tidy on each unit that has not passed before.
tidy() {
  # shellcheck disable=SC2016 # The inner shell expands these.
  local check='clang-tidy-16 --quiet -p "$1" --checks="$2" "$3" 2>&1 | sed "/warnings\? generated/d" &&
    touch "$4"'
  unchecked_units "$@" |
    xargs -0 --no-run-if-empty -P "$(nproc)" -n 2 bash -o pipefail -c "$check" - "$@" >&2
}

# step NAME COMMAND...: runs the command, and says how long it took.
step() {
  local TIMEFORMAT="== $1: %0R s, using %P%% of a core"
  time "${@:2}"
}

# in_background LOG COMMAND...: when the script ends, so does the command, and its log is shown.
in_background() {
  set -m
  "${@:2}" </dev/null >"$1" 2>&1 &
  set +m
  # shellcheck disable=SC2064 # The names have their values only now.
  trap "kill -- -$! 2>/dev/null || true; cat $1" EXIT
}

# Builds build/release/chessboard, with no need for the tests' packages.
build_command() {
  need "${command_packages[@]}"
  need_node_modules grammars
  [[ -f $root/build/release/build.ninja ]] || configure release -DCHESSBOARD_TESTS=OFF
  build release chessboard_cli
}
