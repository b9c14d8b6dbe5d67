#ifndef EXAMINER_SEND_H
#define EXAMINER_SEND_H

#include "chain/protocol.h"
#include "queen.h"

/* Sends one message. This file is built as watched code, so the tracer sees it. */
bool send_message(Queen *receiver, Selector selector, Square square, FILE *out);

#endif
