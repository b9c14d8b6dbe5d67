/* A capture is a file with no name, which a program's output goes to and is read back from. A pipe
 * would not do: it holds up a writer when it is full. */
#ifndef PLATFORM_OUTPUT_CAPTURE_H
#define PLATFORM_OUTPUT_CAPTURE_H

#include <stdbool.h>
#include <stdio.h>

/* Output past the first limit is not shown. */
enum { MOST_OUTPUT = 8 << 20, LONGEST_PIECE = 4096 };
enum { FILES_HIDDEN_FROM = 200 };

typedef struct Capture {
    int writer, reader; /* two processes may share them, and each byte is then read once */
} Capture;

/* TMPDIR, or /tmp if that will not do. */
const char *file_temporary_folder(void);

/* False on failure, with errno set. */
bool capture_open(Capture *capture);

/* Moves a file to a number that a program will not expect to be given. */
int file_hide(int file);

/* Lets a pipe hold more, where the system can, so that its two ends seldom wait for each other. */
void file_widen_pipe(int pipe);

/* Opens for appending the file whose number is in this environment variable, or gives NULL. */
FILE *file_from_setting(const char *name);

/* Gives `take` what has been written since last time, in pieces. Part of a UTF-8 character waits
 * for the rest, unless `is_last`. Returns false once the limit is reached. */
bool capture_drain(int reader, bool is_last, void (*take)(const char *piece, size_t length));

/* Whatever is written to this file from now on is thrown away. */
void file_discard(int file);

#endif
