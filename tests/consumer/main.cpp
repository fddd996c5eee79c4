#include "core/exercises.h"

int main()
{
    std::vector<std::string> board(8, "........");
    board[0] = "R......p";
    std::vector<std::string> grid(9, ".........");
    grid[0] = "7.......7";

    const bool isRight = gridwright::mazeEdges({"31132", "22102", "31102", "11110"}).size() == 11
                         && gridwright::attackedPawns(board) == 1 && !gridwright::isValidSudoku(grid);
    return isRight ? 0 : 1;
}
