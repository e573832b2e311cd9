#compdef tictactoe

local computers='first random easy medium hard' operands=' '
case $words[2] in
    (review) operands=_files ;;
    (match) operands="($computers)" ;;
esac

_arguments \
    {-s,--size}'[side, or rows x columns]:size:' \
    {-k,--win}'[how many in a row win]:K:' \
    '--gomoku[15x15, five in a row]' \
    '--position[start from a position]:position:' \
    '--load[start from a record]:file:_files' \
    '--game[which game of the record]:number:' \
    '--resume[go on with the latest unfinished game]' \
    '-X[who plays X]'":player:(human $computers)" \
    '-O[who plays O]'":player:(human $computers)" \
    '--time[most time for a move]:milliseconds:' \
    '--nodes[limit the search by positions]:number:' \
    '--seed[repeat the random choices]:number:' \
    '--memory[most memory]:megabytes:' \
    '--engine-time[time for an external engine]:milliseconds:' \
    '--grace[how far an external engine may overrun]:milliseconds:' \
    '--plain[line mode]' \
    '--save[keep the games in a file]:file:_files' \
    '--format[what show prints]:format:(text sgf)' \
    '--all[solve every move too]' \
    '--games[how many games in a match]:number:' \
    '--openings[openings for a match]:file:_files' \
    {-h,--help}'[print the help]' \
    '--version[print the version]' \
    '1:command or size:(show solve review match engine)' \
    "*:operand:$operands"
