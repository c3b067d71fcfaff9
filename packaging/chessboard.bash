# shellcheck shell=bash
# Completion for chessboard(1), from its own help. Where this offers nothing, bash offers file names.
_chessboard() {
  local command=$1 current=$2 previous=$3 help words
  if ((COMP_CWORD == 1)); then
    words=$("$command" --help | sed -nE 's/^ +(-h, *)?([a-z-]+)  .*/\2/p')
  else
    help=$("$command" "${COMP_WORDS[1]}" --help 2>/dev/null)
    if [[ $current == -* ]]; then
      words=$(sed -nE 's/^ +(-h, *)?(--[a-z-]+).*/\2/p' <<<"$help")
    else
      # A flag's choices are in small letters, as in "--grid auto|N|MxN".
      words=$(awk -v flag="$previous" '$1 == flag && $2 ~ /\|/ { print $2 }' <<<"$help" |
        tr '|' '\n' | grep -v '[[:upper:]]')
    fi
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _chessboard chessboard
