#include "rook.h"

Queen *make_queen(int column, int size, Queen *neighbor)
{
    return class_kind == 1 ? chain_print(column, size, neighbor) : NULL;
}
