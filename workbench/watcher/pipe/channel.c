#include "watcher/pipe/channel.h"

#include "platform/output_capture.h"
#include "watcher/calls/calls.h"
#include "watcher/pipe/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { WORTH_SENDING = 1 << 16 };

static struct {
    int pipe, captures[2];
    const char *draining; /* the event for the capture that is being read */
    uint64_t messages;
    size_t whole; /* so many bytes are finished events */
    Facts waiting;
} channel;

void channel_open(int pipe, int stdout_capture, int stderr_capture)
{
    channel.pipe = pipe;
    channel.captures[0] = stdout_capture;
    channel.captures[1] = stderr_capture;
    fcntl(pipe, F_SETFD, FD_CLOEXEC);
}

void channel_close(void)
{
    close(channel.pipe);
}

/* A crash may have cut an event short. */
static Facts *open_event(const char *event)
{
    channel_cancel();
    facts_open(&channel.waiting, FACT_GROUP, event);
    return &channel.waiting;
}

static void close_event(void)
{
    facts_close(&channel.waiting, channel.whole);
    channel.whole = channel.waiting.used;
}

void channel_cancel(void)
{
    channel.waiting.used = channel.whole;
}

static void send_waiting(void)
{
    facts_add_number(open_event("count"), "messages", (long long)channel.messages);
    close_event();
    for (size_t sent = 0; sent < channel.whole;) {
        ssize_t count = write(channel.pipe, channel.waiting.bytes + sent, channel.whole - sent);
        if (count < 0 && errno != EINTR)
            break;
        sent += count > 0 ? (size_t)count : 0;
    }
    channel.whole = channel.waiting.used = 0;
}

void channel_end(void)
{
    close_event();
    if (channel.whole >= WORTH_SENDING)
        send_waiting();
}

static void send_piece(const char *piece, size_t length)
{
    facts_add_bytes(open_event(channel.draining), FACT_TEXT, "text", piece, length);
    channel_end();
}

/* The two streams have a file each, so their order is known only from one event to the next. */
static void drain(FILE *stream, int file, const char *event)
{
    int *capture = &channel.captures[file - STDOUT_FILENO];

    if (*capture < 0)
        return;
    fflush(stream);
    channel.draining = event;
    if (capture_drain(*capture, false, send_piece))
        return;
    file_discard(file);
    *capture = -1;
}

static void drain_both(void)
{
    drain(stdout, STDOUT_FILENO, "output");
    drain(stderr, STDERR_FILENO, "stderr");
}

/* To look costs far more than the event does. Only the library can print, but another thread may
 * call it at any time. */
static bool may_have_printed(void)
{
    enum { NOW_AND_THEN = 64 };
    static unsigned events;
    bool has_left = calls.has_left_library;

    calls.has_left_library = false;
    return has_left || calls.frames_in_library > 0 || calls.depth == 0 ||
           events++ % NOW_AND_THEN == 0;
}

Facts *channel_begin(const char *event)
{
    calls.statements += COST_OF_AN_EVENT;
    if (may_have_printed())
        drain_both();
    return open_event(event);
}

void channel_flush(void)
{
    drain_both();
    send_waiting();
}

uint64_t channel_count_message(void)
{
    return ++channel.messages;
}

uint64_t channel_messages(void)
{
    return channel.messages;
}
