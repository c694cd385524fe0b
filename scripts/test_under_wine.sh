#!/usr/bin/env bash
# Tests the Windows side on Linux. Its arguments go to pytest. See docs/architecture.md.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=$(realpath -m "${WINE_FOLDER:-$HOME/.cache/monocycle-wine}")
packages=$folder/python/Lib/site-packages
mingw=x86_64-w64-mingw32-g++

export WINEPREFIX=$folder/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=' # each would wait for a click
export WINEPATH="Z:$folder/python;Z:$folder/python/Scripts;Z:$folder/python/Library/bin"
WINEPATH+=";Z:$folder/python/Library/mingw-w64/bin" # the compiler that the tests use

# Through a pipe, because Wine garbles a terminal.
windows() { wine "$@" </dev/null 2>&1 | cat; }

install_python() {
    rm -rf "$folder/python"
    micromamba create -q -y -p "$folder/python" --platform win-64 -c conda-forge python=3.12 m2w64-gcc
    rm -rf "$folder/python/lib" # to Windows it has the same name as Lib
    python3 - >"$folder/requirements.txt" <<'PYTHON'
import tomllib

with open("pyproject.toml", "rb") as file:
    settings = tomllib.load(file)
project = settings["project"]
testing = [name for name in project["optional-dependencies"]["dev"] if name.startswith(("pytest", "hypothesis"))]
print(*settings["build-system"]["requires"], *project["dependencies"], *testing, sep="\n")
PYTHON
    python3 -m venv "$folder/pip"
    "$folder/pip/bin/pip" install -q --no-compile --upgrade --target "$packages" --only-binary=:all: \
        --platform win_amd64 --python-version 3.12 -r "$folder/requirements.txt" pip editables colorama
    # resvg asks this library for random bytes, and Wine 8 lacks it.
    $mingw -shared -static -o "$folder/python/bcryptprimitives.dll" -x c++ - <<'CPP'
extern "C" char SystemFunction036(void *, unsigned long);
extern "C" __declspec(dllexport) int ProcessPrng(void *data, unsigned long size) { return SystemFunction036(data, size); }
CPP
    cat >"$packages/sitecustomize.py" <<'PYTHON'
# Python can do without these two, and Wine 8 lacks them.
import _winapi, sys
sys.modules["_wmi"] = None
del _winapi.CopyFile2
PYTHON
}

# expect VERDICT PROGRAM [FAULT]
expect() {
    local report
    report=$(cd "$folder" && windows monocycle stress monocycle -c ".\\${*:2}" --cases 100 --seed 1 -t 2) || true
    echo "${*:2}: $(grep -E '^[A-Z]{2,3}[: ]' <<<"$report")"
    grep -q "^$1[: ]" <<<"$report" || { echo "$report" && exit 1; }
}

if ! command -v wine >/dev/null || ! command -v $mingw >/dev/null; then
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root apt-get install -y -qq --no-install-recommends wine wine64 g++-mingw-w64-x86-64-posix
fi
mkdir -p "$folder"
trap 'wineserver -k || true' EXIT
[ -e "$packages/sitecustomize.py" ] || install_python
[ -d "$WINEPREFIX" ] || { windows wineboot -i && windows winecfg -v win10; }

windows python -m pip install -q --no-index --no-deps --no-build-isolation -e .
windows monocycle --version | grep 'The search is not compiled'

$mingw -O2 -static -o "$folder/boards.exe" tests/programs/boards.cpp
$mingw -static -o "$folder/hang.exe" -x c++ - <<<'int main() { for (volatile int busy;;) busy = 1; }'
expect AC boards.exe
expect WA boards.exe no-colour
expect TLE hang.exe

windows python -u -m pytest -q "$@"
