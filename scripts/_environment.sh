# Sourced by `play` and `test`. Standard output belongs to the program, so set-up talks on standard error.

find_python() {
    for candidate in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "fourplay needs Python 3.11 or later, and none is on the PATH." >&2
    return 2
}

# prepare FOLDER [EXTRAS]: install the checkout into FOLDER, unless that is done and nothing has changed since.
prepare() {
    wanted="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    [ "$(cat "$1/installed" 2>/dev/null)" = "$wanted" ] && return
    python=$(find_python) || exit 2
    echo "Setting up $1 (first use only)..." >&2
    "$python" -m venv --clear "$1" >&2 &&
        (cd "$root" && "$1/bin/python" -m pip install --quiet --disable-pip-version-check \
            --constraint constraints.txt --editable ".${2:-}") >&2 </dev/null || {
        echo "Set-up failed; the cause is above. It needs Python's venv module and a network connection." >&2
        exit 2
    }
    echo "$wanted" >"$1/installed"
}

can_check_the_page() {
    command -v npm >/dev/null && command -v "${CHROMIUM:-chromium}" >/dev/null
}
