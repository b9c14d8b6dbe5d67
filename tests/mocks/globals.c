/* Four variables and two constants, for nm to tell apart. */
#include <string.h>

int board[8], moves = 1;
static int hidden[8];
const int limits[8] = {1, 2};
const char *const names[] = {"rook", "knight"};

int main(int argc, char **argv)
{
    static int turns;

    (void)argv;
    memcpy(hidden, limits, (size_t)argc);
    return board[argc] + moves + hidden[argc] + turns++ + names[argc][0];
}
