/* The one way in which a student's files become a program: a class or a program of their own, for a
 * tool or for the grader. Each function exits with a message if the student's files are refused. */
#ifndef BUILDER_BUILD_H
#define BUILDER_BUILD_H

#include "builder/copies.h"

typedef enum Mode {
    MODE_PLAIN,   /* as the student wrote it, for a debugger */
    MODE_WATCHED, /* with hooks */
    MODE_CHECKED, /* with hooks, and under AddressSanitizer */
} Mode;

/* The exit status when a class defines one of the lesson's own functions. */
enum { STATUS_REDEFINES = 3 };

typedef struct Build Build;

/* What differs between a class and a program. */
typedef struct Subject {
    /* Returns the words for the linker that go after the student's objects. */
    const char *(*partners)(const Build *build, Mode mode);

    /* Could this name of the student's clash with one of theirs? */
    bool (*must_rename)(const char *name);

    /* Optional: exits if the student's files define what they must not. */
    void (*inspect)(const Unit *unit);

    /* Whose partners to try the student's own objects with, if the copies do not link. */
    Mode proof;

    const char *program_name, *link_advice;
} Subject;

struct Build {
    const Subject *subject;
    const Source *sources;
    const char *folder;
    const char *compile, *link; /* words for sh */
    bool is_graded; /* then reads are checked, and the caller finds out if the sanitizer starts */
};

/* Compiles the student's own files, so that the compiler's messages are about those. */
void build_check(const Build *build);

typedef struct Built {
    Mode mode; /* MODE_WATCHED in place of MODE_CHECKED, where the sanitizer does not work */
    bool is_all_watched;
} Built;

Built build_program(const Build *build, Mode mode);

const char *build_path(const Build *build);

/* For a run that has gone wrong, if it was not built as MODE_CHECKED after all. */
void build_report_unchecked(void);

/* The objects that a class is linked with are listed in the environment, by the Makefile. */
Build build_for_class(const Source *sources, const char *folder);

/* The grader has compiled the files already, and says which further flags they need. */
Build build_for_grader(const Source *sources, const char *folder, const char *flags);

Build build_for_program(const Source *sources, const char *folder, Mode mode);

#endif
