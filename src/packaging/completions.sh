#!/bin/sh
# Prints a shell's completions, from the program's tables of commands and options.
# usage: completions.sh bash|zsh|fish
set -eu
cli=$(dirname "$0")/../cli

commands=$(sed -nE '/"play"/d; s/^ +\{[A-Z]+, +"([a-z]+)".*/\1/p' "$cli/main.c" | xargs)
variants=$(sed -nE 's/^ +kind.name = "([a-z0-9]+)";/\1/p' "$cli"/../lib/variants/*.c)
games=$(echo gomoku renju "$variants" | xargs)
lessons=$(for file in "$cli"/../app/lessons/*.sgf; do basename "$file" .sgf; done | cut -d- -f2- | xargs)
computers="first random auto easy medium hard level1 level2 level3 level4 level5 level6 level7 level8"
computers="$computers level9 level10"

# A line of NAME|LETTER|VALUE|SUMMARY for each option.
row='^OPTION\([A-Z_]+, +("([a-z-]+)"|NULL), (.(.).|0), ("([^"]+)"|NULL),.*summary = "([^"]+)".*'
options=$(
    sed -nE "/OPTION_VARIANT/d; s/$row/\2|\4|\6|\7/p" "$cli/options.inc"
    echo "$variants" | sed 's/.*/&|||the game of &/'
)

# Calls $1 for each of them, with those four set, and the $words that its value may be.
each_option() {
    while IFS='|' read -r name letter value summary; do
        case $value in
        PLAYER) words="human $computers" ;;
        FORMAT) words="text sgf svg moves tsv" ;;
        RULE) words="freestyle exact renju caro caro-exact" ;;
        STYLE) words="classic smooth stones" ;;
        EDGE) words="top bottom" ;;
        KIND) words="win defend" ;;
        SIDE) words="x o" ;;
        swap2) words=swap2 ;;
        *) words= ;;
        esac
        "$1"
    done <<EOF
$options
EOF
}

forms() {
    echo ${letter:+"-$letter"} ${name:+"--$name"}
}

bash_case() {
    action="words='$words'"
    [ "$value" != FILE ] || action="compopt -o default 2>/dev/null"
    [ -z "$value" ] || echo "    $(forms | tr ' ' '|')) $action ;;"
}

zsh_specs() {
    action=${words:+($words)}
    [ "$value" != FILE ] || action=_files
    for form in $(forms); do
        printf '    "%s" \\\n' "${form}[$summary]${value:+:$(echo "$value" | tr : ' '):$action}"
    done
}

fish_line() {
    action=${value:+ -x}${words:+ -a \"$words\"}
    [ "$value" != FILE ] || action=" -rF"
    echo "complete -c tictactoe${letter:+ -s $letter}${name:+ -l $name}$action -d \"$summary\""
}

case $1 in
bash) cat <<EOF ;;
_tictactoe() {
    local current=\${COMP_WORDS[COMP_CWORD]} words=
    case \${COMP_WORDS[COMP_CWORD - 1]} in
$(each_option bash_case)
    review) compopt -o default 2>/dev/null ;;
    learn) words='$lessons' && compopt -o default 2>/dev/null ;;
    *)
        if [[ \$current == -* ]]; then
            words='$(each_option forms | xargs)'
        elif [[ \$COMP_CWORD == 1 ]]; then
            words='$commands help $games'
        elif [[ \${COMP_WORDS[1]} == match ]]; then
            words='$computers $games'
        else
            words='$games'
        fi ;;
    esac
    # shellcheck disable=SC2207 # macOS has a bash without mapfile
    COMPREPLY=(\$(compgen -W "\$words" -- "\$current"))
}
complete -F _tictactoe tictactoe
EOF
zsh) cat <<EOF ;;
#compdef tictactoe
local operands='($games)'
case \$words[2] in
    (review) operands=_files ;;
    (learn) operands='{compadd $lessons; _files}' ;;
    (match) operands='($computers $games)' ;;
esac
_arguments \\
$(each_option zsh_specs)
    '1:command, game or size:($commands help $games)' "*:operand:\$operands"
EOF
fish) cat <<EOF ;;
complete -c tictactoe -f
complete -c tictactoe -n __fish_use_subcommand -a '$commands help'
complete -c tictactoe -a '$games'
complete -c tictactoe -n '__fish_seen_subcommand_from review' -F
complete -c tictactoe -n '__fish_seen_subcommand_from learn' -F -a '$lessons'
complete -c tictactoe -n '__fish_seen_subcommand_from match' -a '$computers'
$(each_option fish_line)
EOF
esac
