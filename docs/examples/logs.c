/* The ideas of docs/designing-classes.md, in a program with no queens: places to write a log. */
#include <assert.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Log Log;

typedef struct LogVTable {
    const struct LogVTable *parent; /* NULL if the class is derived from Log itself */
    void (*write)(Log *self, const char *line);
    void (*destroy)(Log *self);
    /* destroy frees what the log owns, but not its own block. */
} LogVTable;

struct Log {
    const LogVTable *vtable;
};

void log_write(Log *log, const char *line)
{
    log->vtable->write(log, line);
}

void log_free(Log *log)
{
    log->vtable->destroy(log);
    free(log);
}

static void *new_log(size_t size, const LogVTable *vtable)
{
    Log *log = calloc(1, size);
    if (log == NULL)
        abort();

    log->vtable = vtable;
    return log;
}

static void Log_destroy(Log *self)
{
    (void)self;
}

/* Screen is abstract: it prints each line after a prefix, which its subclasses choose. */
typedef struct ScreenVTable {
    LogVTable base;
    const char *(*prefix)(const Log *self);
} ScreenVTable;

static void Screen_write(Log *self, const char *line)
{
    const ScreenVTable *table = (const ScreenVTable *)self->vtable;

    printf("%s%s\n", table->prefix(self), line);
}

/* No object points to this table. It is here to be the parent of others. */
static const ScreenVTable Screen_vtable = {.base.write = Screen_write, .base.destroy = Log_destroy};

/* A quick test, which is right only while no subclass overrides write. */
static bool writes_as_a_screen(const Log *log)
{
    return log->vtable->write == Screen_write;
}

/* NULL unless the log is a Screen. */
static const ScreenVTable *as_screen(const Log *log)
{
    for (const LogVTable *table = log->vtable; table != NULL; table = table->parent) {
        if (table == &Screen_vtable.base)
            return (const ScreenVTable *)log->vtable;
    }
    return NULL;
}

static const char *Warning_prefix(const Log *self)
{
    (void)self;
    return "warning: ";
}

static const ScreenVTable Warning_vtable = {
    .base.parent = &Screen_vtable.base,
    .base.write = Screen_write,
    .base.destroy = Log_destroy,
    .prefix = Warning_prefix,
};

/* A decorator: it writes each line twice, to a log of any class. */
typedef struct Twice {
    Log base;
    Log *inner;
} Twice;

static void Twice_write(Log *self, const char *line)
{
    Log *inner = ((Twice *)self)->inner;

    inner->vtable->write(inner, line);
    inner->vtable->write(inner, line);
}

static void Twice_destroy(Log *self)
{
    log_free(((Twice *)self)->inner);
    Log_destroy(self);
}

static const LogVTable Twice_vtable = {.write = Twice_write, .destroy = Twice_destroy};

static Log *twice(Log *inner)
{
    Twice *self = new_log(sizeof *self, &Twice_vtable);

    self->inner = inner;
    return &self->base;
}

/* A spy: it prints nothing, and counts what it is sent. */
typedef struct Spy {
    Log base;
    int lines;
} Spy;

static void Spy_write(Log *self, const char *line)
{
    (void)line;
    ((Spy *)self)->lines++;
}

static const LogVTable Spy_vtable = {.write = Spy_write, .destroy = Log_destroy};

static void test_twice(void)
{
    Spy *spy = new_log(sizeof *spy, &Spy_vtable);
    Log *log = twice(&spy->base);

    log_write(log, "hello");
    assert(spy->lines == 2);
    log_free(log);
}

static void test_downcasts(void)
{
    Log *warnings = new_log(sizeof *warnings, &Warning_vtable.base);
    Log *log = twice(warnings);

    assert(as_screen(warnings) != NULL && as_screen(log) == NULL);
    assert(writes_as_a_screen(warnings));
    log_free(log);
}

/* With the argument `test`, it runs the tests too. */
int main(int argc, char **argv)
{
    Log *warnings = new_log(sizeof *warnings, &Warning_vtable.base);
    Log *log = twice(warnings);

    log_write(log, "the disk is nearly full");
    log_free(log);
    if (argc > 1 && strcmp(argv[1], "test") == 0) {
        test_twice();
        test_downcasts();
        puts("The tests pass.");
    }
    return 0;
}
