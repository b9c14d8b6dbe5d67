#ifndef EXAMINER_WATCHED_SEND_H
#define EXAMINER_WATCHED_SEND_H

#include "queen.h"
#include "queens/chain/protocol.h"

/* Sends one message. This file is built as watched code, so the tracer sees it. */
bool send_message(Queen *receiver, Selector selector, Square square, FILE *out);

#endif
