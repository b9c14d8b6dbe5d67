/* What the grader is doing just now. The scene is shared with the parent process, which can then
 * explain even a test that hangs or exits. */
#ifndef GRADER_SCENE_H
#define GRADER_SCENE_H

#include "cli/report.h"
#include "trace/event.h"

typedef struct Scene {
    char sent[200];     /* what the grader did */
    char neighbor[200]; /* how the spy behaves */
    char heard[200];    /* what the student's object has sent */
    char expected[400];
    int size;
    Square queen, question; /* for the picture; row 0 for none */
    uint64_t message;       /* the same moment in a real run; 0 if it is not known */
    bool needs_all;         /* that moment comes after the first solution */
    bool finished;          /* the test ran to its end */
    char results[400];      /* what has been shown to work */
} Scene;

extern Scene *grader_scene;

void scene_share(void);

/* Starts a scene. It keeps the place in the real run, and the results. */
PRINTF_LIKE(2) void scene_begin(int size, const char *sent, ...);

/* Adds to one of the scene's texts, and ends it with "..." when it is full. */
#define SCENE_ADD(field, ...)                                                                      \
    scene_add(grader_scene->field, sizeof grader_scene->field, __VA_ARGS__)
PRINTF_LIKE(3) void scene_add(char *text, size_t size, const char *format, ...);

/* Fails the test. The headline names the mistake; `came` says what happened. */
PRINTF_LIKE(2) _Noreturn void scene_fail(const char *headline, const char *came, ...);

/* Writes the arguments for `make debug` on one line, then the explanation.
 * `failure` is the headline and what came, on a line each. */
void scene_explain(const char *failure, FILE *out);

#endif
