#!/bin/sh
# Put Goose Arcade in this user's menu, with its icon. Run it again after moving the folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons"
cp "$here/goose-arcade.png" "$data/icons/"
ln -sf "$here/goose-arcade.desktop" "$data/applications/"
echo "Goose Arcade is in the menu."
