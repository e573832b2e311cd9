/* tictactoe learn: the list of lessons, one as SGF, or a way to the board. */
#include "cli/commands.h"

#include <stdio.h>

bool run_learn(const arguments *asked, start_point *start, message *why) {
    if (!asked->given[OPTION_LIST] && !asked->given[OPTION_FORMAT])
        return run_play(asked, start, why);
    for (int index = 0; asked->given[OPTION_LIST] && lesson_name(index); index++)
        printf("%-18s %s\n", lesson_name(index), lesson_title(index).text);
    for (int step = 0; step < start->course.step_count; step++)
        if (!print_tree(start->course.steps[step], why))
            return false;
    return true;
}
