#include "posix.h"

#include "platform/output_capture.h"

#include <fcntl.h>
#include <unistd.h>

int file_hide(int file)
{
    int hidden = fcntl(file, F_DUPFD, FILES_HIDDEN_FROM);

    if (hidden < 0)
        return file;
    close(file);
    return hidden;
}

void file_widen_pipe(int pipe)
{
#ifdef __linux__
    enum { SET_PIPE_SIZE = 1031 }; /* F_SETPIPE_SZ, which needs _GNU_SOURCE */

    fcntl(pipe, SET_PIPE_SIZE, 1 << 20);
#else
    (void)pipe;
#endif
}
