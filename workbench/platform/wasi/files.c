#include "wasi.h"

#include "platform/output_capture.h"

#include <unistd.h>

int file_hide(int file)
{
    int hidden = host_copy_file(file, FILES_HIDDEN_FROM);

    if (hidden < 0)
        return file;
    close(file);
    return hidden;
}

/* A pipe here holds all that is written to it. */
void file_widen_pipe(int pipe)
{
    (void)pipe;
}
