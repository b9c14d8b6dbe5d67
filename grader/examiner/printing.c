#include "printing.h"

#include "platform/output_capture.h"
#include "record.h"
#include "watched/send.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Capture capture = {-1, -1};

void printing_start(bool is_heard)
{
    if (is_heard) {
        setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
        return;
    }
    if (!capture_open(&capture))
        _Exit(EXAMINER_TROUBLE);
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    file_discard(STDOUT_FILENO);
    file_discard(STDERR_FILENO);
}

void printing_capture(Queen *object, Printout *printout)
{
    memset(printout, 0, sizeof *printout);
    FILE *out = fmemopen(printout->text, sizeof printout->text - 1, "w");
    if (out == NULL)
        _Exit(EXAMINER_TROUBLE);
    fflush(stdout);
    lseek(capture.writer, 0, SEEK_SET);
    dup2(capture.writer, STDOUT_FILENO);
    send_message(object, PRINT, (Square){0, 0}, out);
    fflush(stdout);
    printout->wrote_to_stdout = lseek(capture.writer, 0, SEEK_CUR) > 0;
    if (capture.writer >= 0)
        file_discard(STDOUT_FILENO);
    fclose(out);
}
