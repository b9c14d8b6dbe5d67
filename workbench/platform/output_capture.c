/* What is the same in every port. */
#include "platform/output_capture.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

FILE *file_from_setting(const char *name)
{
    const char *number = getenv(name);

    return number != NULL ? fdopen(file_hide((int)strtol(number, NULL, 10)), "a") : NULL;
}

const char *file_temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");

    return folder != NULL && access(folder, W_OK) == 0 ? folder : "/tmp";
}

bool capture_open(Capture *capture)
{
    char path[4096];

    snprintf(path, sizeof path, "%s/queens.XXXXXX", file_temporary_folder());
    capture->writer = mkstemp(path);
    if (capture->writer < 0)
        return false;
    capture->writer = file_hide(capture->writer);
    capture->reader = file_hide(open(path, O_RDONLY));
    unlink(path);
    return capture->reader >= 0;
}

/* How many bytes at the end begin a character, and do not finish it. */
static size_t unfinished(const char *piece, size_t length)
{
    for (size_t count = 1; count <= 3 && count <= length; count++) {
        unsigned char byte = (unsigned char)piece[length - count];
        size_t needed = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : 2;
        if (byte < 0x80)
            return 0;
        if (byte >= 0xC0)
            return count < needed ? count : 0;
    }
    return 0;
}

bool capture_drain(int reader, bool is_last, void (*take)(const char *piece, size_t length))
{
    char piece[LONGEST_PIECE];
    ssize_t count;

    while ((count = read(reader, piece, sizeof piece)) > 0) {
        bool is_the_end = is_last && (size_t)count < sizeof piece;
        size_t kept = is_the_end ? 0 : unfinished(piece, (size_t)count);
        if (lseek(reader, -(off_t)kept, SEEK_CUR) > MOST_OUTPUT)
            return false;
        if ((size_t)count == kept)
            break;
        take(piece, (size_t)count - kept);
    }
    return true;
}

void file_discard(int file)
{
    int sink = open("/dev/null", O_WRONLY);

    dup2(sink, file);
    close(sink);
}
