/* The four messages of src/queen.h, as data. */
#ifndef QUEENS_CHAIN_PROTOCOL_H
#define QUEENS_CHAIN_PROTOCOL_H

typedef enum Selector { FIND_SOLUTION, ADVANCE, CAN_ATTACK, PRINT, SELECTOR_COUNT } Selector;

typedef struct Square {
    int row, column;
} Square;

#endif
