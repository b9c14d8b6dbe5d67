#include "send.h"

bool send_message(Queen *receiver, Selector selector, Square square, FILE *out)
{
    if (selector == FIND_SOLUTION)
        return receiver->vtable->findSolution(receiver);
    if (selector == ADVANCE)
        return receiver->vtable->advance(receiver);
    if (selector == CAN_ATTACK)
        return receiver->vtable->canAttack(receiver, square.row, square.column);
    receiver->vtable->print(receiver, out);
    return true;
}
