#ifndef REPLAY_PAGE_H
#define REPLAY_PAGE_H

#include "replay/recording.h"

/* Writes the self-contained page. */
void page_write(const Recording *recording, FILE *out);

#endif
