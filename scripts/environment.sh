# Sourced by the other scripts: finds uv, or gets it into .tools, and defines `in_project`.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

fail() {
    echo "$1" >&2
    exit 1
}

find_python() {
    for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$name" -c 'import sys; print(sys.executable)'
            return
        fi
    done
    fail "GiftGenius needs Python 3.11 or later (on Debian and Ubuntu, the package python3)."
}

get_uv() {
    "$python" -c 'import venv, ensurepip' 2>/dev/null ||
        fail "Python's venv module is missing (on Debian and Ubuntu, the package python3-venv)."
    echo "Getting uv into .tools" >&2
    "$python" -m venv --clear "$root/.tools"
    "$root/.tools/bin/python" -m pip install --quiet --disable-pip-version-check uv >&2
}

python=$(find_python) || exit 1
if uv --version >/dev/null 2>&1; then
    uv=uv
else
    uv="$root/.tools/bin/uv"
    [ -x "$uv" ] || get_uv
fi
# Some dependencies have no wheels for 3.15 yet, so there uv finds or downloads an older Python.
"$python" -c 'import sys; sys.exit(sys.version_info >= (3, 15))' || python='>=3.11,<3.15'

# Replaces the shell with the command, so that signals reach it and not a wrapper.
in_project() {
    extras=$1
    shift
    # shellcheck disable=SC2086
    UV_PROJECT_ENVIRONMENT="$root/.venv" "$uv" sync --project "$root" --python "$python" \
        --frozen --inexact --quiet $extras
    PATH="$root/.venv/bin:$PATH"
    exec "$@"
}
