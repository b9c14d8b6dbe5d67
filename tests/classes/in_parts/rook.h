/* A class in three files. Its helpers have names that the workbench uses too. */
#include "queen.h"

extern int class_kind;
Queen *chain_print(int column, int size, Queen *neighbor);
