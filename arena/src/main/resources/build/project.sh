#!/bin/sh
# Usage: project.sh cmake|make|cargo OUTPUT [COMMAND...]
# Builds a copy of the project in the working folder, and copies its program to OUTPUT.
# If that fails, runs COMMAND instead.
system=$1
output=$2
shift 2
work=$(mktemp -d) || exit
trap 'rm -rf "$work"' EXIT

build_with_cargo() {
  [ -d vendor ] || {
    cargo build --release --offline --target-dir ../out && return
    cargo tree --offline >/dev/null 2>&1 ||
      echo "No crate can be downloaded here. Run 'cargo vendor', and hand in its vendor folder too." >&2
    return 1
  }
  # Names that begin with a dot are not copied, so Cargo's settings and checksums are made anew.
  for crate in vendor/*/; do echo '{"files":{}}' >"$crate.cargo-checksum.json"; done
  rm -f Cargo.lock
  cargo build --release --offline --target-dir ../out \
    --config 'source.crates-io.replace-with="vendored"' --config 'source.vendored.directory="vendor"'
}

build() {
  mkdir "$work/source" && cp -R ./* "$work/source" && cd "$work/source" || return
  rm -rf CMakeCache.txt CMakeFiles target
  touch ../began
  case $system in
    cmake) cmake -S . -B ../out -DCMAKE_BUILD_TYPE=Release && cmake --build ../out ;;
    make) make -B ;;
    cargo) build_with_cargo ;;
  esac
}

# Lists the programs that the build made, without libraries and the build tools' own.
programs() {
  find "$work" \( -name CMakeFiles -o -path '*/release/*/*' \) -prune -o -type f -perm -u+x \
    -newer "$work/began" ! -name '*.so' ! -name '*.so.*' ! -name '*.dylib' ! -name '*.sh' -print
}

# Keeps the lines of $found that grep selects with these arguments, unless it selects none.
prefer() {
  chosen=$(printf '%s\n' "$found" | grep -Ei "$@") && found=$chosen
}

keep_program() {
  found=$(programs)
  prefer -v '(test|bench)[^/]*$'
  prefer '/(bot|my[_-]?bot|main)$'
  [ -f "$found" ] && cp "$found" "$output" && return
  names=$(printf '%s\n' "$found" | sed 's|.*/||' | tr '\n' ' ')
  echo "$system must make one program, or one named bot. It made: ${found:+$names}" >&2
  echo "Rename one, or give build and command in a bot.toml." >&2
  return 1
}

(build) && keep_program && exit
[ $# -gt 0 ] || exit 1
echo "The $system build failed, so the sources are compiled without it." >&2
"$@"
