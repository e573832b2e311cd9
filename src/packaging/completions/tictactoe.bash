# Completion of tictactoe for bash.
_tictactoe() {
    local options="-s --size -k --win --gomoku --position --load --game --resume -X -O
        --time --nodes --seed --memory --engine-time --grace --plain --save --format --all
        --games --openings -h --help --version"
    local computers="first random easy medium hard"
    local current=${COMP_WORDS[COMP_CWORD]} words=
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    -X | -O) words="human $computers" ;;
    --format) words="text sgf" ;;
    --load | --save | --openings | review)
        compopt -o default 2>/dev/null
        COMPREPLY=()
        return
        ;;
    -s | --size | -k | --win | --position | --game | --games) ;;
    --time | --nodes | --seed | --memory | --engine-time | --grace) ;;
    *)
        if [[ $current == -* ]]; then
            words=$options
        elif [[ ${COMP_WORDS[1]} == match && $COMP_CWORD -gt 1 ]]; then
            words=$computers
        elif [[ $COMP_CWORD == 1 ]]; then
            words="show solve review match engine"
        fi
        ;;
    esac
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -F _tictactoe tictactoe
