/* Holds one object to the contract of one message, beside each kind of spy. */
#ifndef GRADER_CONTRACTS_H
#define GRADER_CONTRACTS_H

#include "exercise.h"
#include "spy.h"

/* With `shallow`, leaves out the spies that would drive her on into her last row: a fault there is
 * better shown at a message that she gets in that row. */
void contract_check(const Exercise *exercise, const Probe *probe, bool shallow);

#endif
