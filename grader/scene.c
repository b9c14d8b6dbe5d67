#include "scene.h"

#include "formats/drawing.h"

#include <check.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

Scene *grader_scene;

void scene_share(void)
{
    FILE *backing = tmpfile();
    void *shared = MAP_FAILED;

    if (backing != NULL && ftruncate(fileno(backing), sizeof(Scene)) == 0)
        shared = mmap(NULL, sizeof(Scene), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(backing), 0);
    if (shared == MAP_FAILED) {
        perror("grader: cannot make a temporary file");
        exit(STATUS_TROUBLE);
    }
    fclose(backing);
    grader_scene = shared;
}

static void add(char *text, size_t size, const char *format, va_list arguments)
{
    size_t used = strlen(text);

    if ((size_t)vsnprintf(text + used, size - used, format, arguments) >= size - used)
        memcpy(text + size - sizeof "...", "...", sizeof "...");
}

void scene_add(char *text, size_t size, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(text, size, format, arguments);
    va_end(arguments);
}

void scene_begin(int size, const char *sent, ...)
{
    Scene *scene = grader_scene;
    va_list arguments;

    scene->sent[0] = scene->neighbor[0] = scene->heard[0] = scene->expected[0] = '\0';
    scene->size = size;
    scene->queen = scene->question = (Square){0, 0};
    va_start(arguments, sent);
    add(scene->sent, sizeof scene->sent, sent, arguments);
    va_end(arguments);
}

void scene_fail(const char *headline, const char *came, ...)
{
    char text[600] = "";
    va_list arguments;

    va_start(arguments, came);
    add(text, sizeof text, came, arguments);
    va_end(arguments);
    ck_abort_msg("%s\n%s", headline, text);
    abort();
}

/* The workbench's chain and tracer are linked with these in place of cli/report.c, so that what
 * would end `make trace` fails the test. */
void report_fatal(const char *format, ...)
{
    char text[600] = "";
    va_list arguments;

    va_start(arguments, format);
    add(text, sizeof text, format, arguments);
    va_end(arguments);
    scene_fail(strstr(text, "slot") != NULL ? "An empty slot in the vtable."
                                            : "The chain cannot run.",
               "%s", text);
}

void *report_if_null(void *block)
{
    if (block == NULL)
        report_fatal("out of memory");
    return block;
}

static void write_field(const char *label, const char *text, FILE *out)
{
    if (*text != '\0')
        fprintf(out, "  %-10s%s\n", label, text);
}

static void write_picture(const Scene *scene, FILE *out)
{
    Drawing drawing = {.size = scene->size};

    drawing.marks[scene->queen.row - 1][scene->queen.column - 1] = 'Q';
    drawing.marks[scene->question.row - 1][scene->question.column - 1] = '?';
    fputc('\n', out);
    drawing_write(&drawing, 1, out);
}

void scene_explain(const char *failure, FILE *out)
{
    const Scene *scene = grader_scene;
    int headline_length = (int)strcspn(failure, "\n");
    const char *came = failure + headline_length;

    fprintf(out, "N=%d%s", scene->size, scene->needs_all ? " ARGS=--all" : "");
    if (scene->message > 1)
        fprintf(out, " AT=%" PRIu64, scene->message);
    fprintf(out, "\n%.*s\n\n", headline_length, failure);
    write_field("Sent:", scene->sent, out);
    write_field("Neighbor:", scene->neighbor, out);
    if (scene->neighbor[0] != '\0')
        write_field("She sent:", scene->heard[0] != '\0' ? scene->heard : "nothing", out);
    write_field("Expected:", scene->expected, out);
    write_field("Came:", came + (*came == '\n'), out);
    if (scene->question.row > 0)
        write_picture(scene, out);
}
