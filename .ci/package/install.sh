#!/bin/sh
# Puts @NAME@ in this user's applications menu, or with --remove takes it out. Campaigns are never touched.
set -eu

here=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
dir=$data/gmscreen
entry=$data/applications/@ID@.desktop
link=$HOME/.local/bin/gmscreen
files="gmscreen @ID@.svg @ID@.desktop LICENCES.txt README.txt install.sh"

case "$*" in
"") ;;
--remove)
	[ "$(readlink "$link")" != "$dir/gmscreen" ] || rm "$link"
	rm -f "$entry"
	for file in $files; do rm -f "$dir/$file"; done
	rmdir "$dir" 2>/dev/null || true
	echo "@NAME@ is removed. Your campaigns and stat blocks are where they were."
	exit
	;;
*)
	echo "Run install.sh by itself to install @NAME@, or with --remove to remove it." >&2
	exit 2
	;;
esac

mkdir -p "$dir" "${entry%/*}" "${link%/*}"
for file in $files; do
	cp "$here/$file" "$dir/$file.new"
	mv -f "$dir/$file.new" "$dir/$file" # a program that is running can be replaced, but not written to
done
chmod +x "$dir/gmscreen" "$dir/install.sh"
[ -e "$link" ] || ln -sf "$dir/gmscreen" "$link"

# A desktop entry has one kind of escape for every value, and another inside it for a command.
value() { printf '%s\n' "$1" | sed 's/\\/\\\\/g'; }
quoted=$(printf '%s\n' "$dir/gmscreen" | sed 's/["`$\\]/\\&/g; s/%/%%/g')
{
	grep -v -e '^Exec=' -e '^Icon=' "$dir/@ID@.desktop"
	value "Exec=env \"$quoted\" %f" # GNOME looks for the first word before it reads %% as %
	value "Icon=$dir/@ID@.svg"
} >"$entry"

echo "@NAME@ is in your applications menu, under Games. The folder that you unpacked can be deleted."
