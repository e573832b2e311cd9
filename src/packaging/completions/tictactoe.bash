# Completion of tictactoe for bash.
_tictactoe() {
    local options="-s --size -k --win --gomoku --position --load --game --resume -X -O
        --time --nodes --seed --memory --engine-time --grace --plain --save --format --all
        --games --openings -h --help --help-all --version --rule --opening --moves --alternate
        --style --rows-from --spoken --threads --lines --win-in --listen --side --name --jobs
        --sprt"
    local computers="first random easy medium hard
        level1 level2 level3 level4 level5 level6 level7 level8 level9 level10"
    local current=${COMP_WORDS[COMP_CWORD]} words=
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    -X | -O) words="human $computers" ;;
    --format) words="text sgf moves tsv" ;;
    --rule) words="freestyle exact renju caro caro-exact" ;;
    --opening) words="swap2" ;;
    --style) words="classic smooth stones" ;;
    --rows-from) words="top bottom" ;;
    --side) words="x o" ;;
    --load | --save | --openings | review)
        compopt -o default 2>/dev/null
        COMPREPLY=()
        return
        ;;
    -s | --size | -k | --win | --position | --game | --games) ;;
    --time | --nodes | --seed | --memory | --engine-time | --grace) ;;
    --moves | --threads | --lines | --win-in | --listen | --name | --jobs | --sprt) ;;
    *)
        if [[ $current == -* ]]; then
            words=$options
        elif [[ ${COMP_WORDS[1]} == match && $COMP_CWORD -gt 1 ]]; then
            words=$computers
        elif [[ $COMP_CWORD == 1 ]]; then
            words="show solve analyse review puzzle games host join match engine"
        fi
        ;;
    esac
    # shellcheck disable=SC2207 # macOS has a bash without mapfile
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -F _tictactoe tictactoe
