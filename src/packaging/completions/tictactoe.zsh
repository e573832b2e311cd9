#compdef tictactoe

local computers='first random easy medium hard' operands=' '
computers+=' level1 level2 level3 level4 level5 level6 level7 level8 level9 level10'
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
    '--format[what to print]:format:(text sgf moves tsv)' \
    '--all[solve every move too]' \
    '--games[how many games in a match]:number:' \
    '--openings[openings for a match]:file:_files' \
    '--rule[which runs win]:rule:(freestyle exact renju caro caro-exact)' \
    '--opening[open as clubs do]:opening:(swap2)' \
    '--moves[play these moves first]:moves:' \
    '--alternate[change sides at each new game]' \
    '--style[the look of the board]:style:(classic smooth stones)' \
    '--rows-from[where row 1 is]:rows-from:(top bottom)' \
    '--spoken[line mode for a screen reader]' \
    '--threads[threads to search on]:threads:' \
    '--lines[how many of the best moves]:lines:' \
    '--win-in[how many moves a puzzle takes]:win-in:' \
    '--listen[where a host waits]:listen:' \
    '--side[the side of the host]:side:(x o)' \
    '--name[your name]:name:' \
    '--jobs[how many games at a time]:jobs:' \
    '--sprt[stop a match once it is clear]:sprt:' \
    '--help-all[print every option]' \
    {-h,--help}'[print the help]' \
    '--version[print the version]' \
    '1:command or size:(show solve analyse review puzzle games host join match engine)' \
    "*:operand:$operands"
