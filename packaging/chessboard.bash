# shellcheck shell=bash
# Completion for chessboard(1). Where this offers nothing, bash offers file names.
_chessboard() {
  local current=$2 previous=$3 words=
  case $previous in
    --kind) words="solvable near-miss unbalanced random" ;;
    --layout) words="moodle blackboard brightspace canvas plain" ;;
    --grid) words="auto" ;;
    --format) words="json grid csv codejam" ;;
    *)
      if ((COMP_CWORD == 1)); then
        words="solve explain verify generate judge grade --help --version"
      elif [[ $current == -* ]]; then
        case ${COMP_WORDS[1]} in
          solve) words="--plan --repair --json --codejam --grid --cell --restore" ;;
          explain) words="--svg --grid --cell" ;;
          verify) words="--grid --cell" ;;
          generate) words="--size --kind --moves --count --distinct --seed --format --output --suite --starter" ;;
          judge) words="--stdin --codejam --board --json --no-sandbox --sizes --time-limit" ;;
          grade) words="--output --layout --seed --stdin --codejam --no-sandbox --sizes --time-limit" ;;
        esac
        words+=" --help"
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _chessboard chessboard
