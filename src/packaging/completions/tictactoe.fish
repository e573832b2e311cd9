# Completion of tictactoe for fish.
set -l computers first random easy medium hard

complete -c tictactoe -f
complete -c tictactoe -n __fish_use_subcommand -a 'show solve review match engine'
complete -c tictactoe -n '__fish_seen_subcommand_from review' -F
complete -c tictactoe -n '__fish_seen_subcommand_from match' -a "$computers"
complete -c tictactoe -s s -l size -x -d 'Side, or rows x columns'
complete -c tictactoe -s k -l win -x -d 'How many in a row win'
complete -c tictactoe -l gomoku -d '15x15, five in a row'
complete -c tictactoe -l position -x -d 'Start from a position'
complete -c tictactoe -l load -rF -d 'Start from a record'
complete -c tictactoe -l game -x -d 'Which game of the record'
complete -c tictactoe -l resume -d 'Go on with the latest unfinished game'
complete -c tictactoe -s X -xa "human $computers" -d 'Who plays X'
complete -c tictactoe -s O -xa "human $computers" -d 'Who plays O'
complete -c tictactoe -l time -x -d 'Most milliseconds for a move'
complete -c tictactoe -l nodes -x -d 'Limit the search by positions'
complete -c tictactoe -l seed -x -d 'Repeat the random choices'
complete -c tictactoe -l memory -x -d 'Most megabytes of memory'
complete -c tictactoe -l engine-time -x -d 'Milliseconds for an external engine'
complete -c tictactoe -l grace -x -d 'How far an external engine may overrun'
complete -c tictactoe -l plain -d 'Line mode'
complete -c tictactoe -l save -rF -d 'Keep the games in a file'
complete -c tictactoe -l format -xa 'text sgf' -d 'What show prints'
complete -c tictactoe -l all -d 'Solve every move too'
complete -c tictactoe -l games -x -d 'How many games in a match'
complete -c tictactoe -l openings -rF -d 'Openings for a match'
complete -c tictactoe -s h -l help -d 'Print the help'
complete -c tictactoe -l version -d 'Print the version'
