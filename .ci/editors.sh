# shellcheck shell=bash
# The folder, outside the checkout, where tests find the editors that Debian 12 does not package.
export CRONLS_EDITORS="${CRONLS_EDITORS:-${XDG_CACHE_HOME:-$HOME/.cache}/cronls-editors}"
