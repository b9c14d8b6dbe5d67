/* All that a watched copy knows of the watcher: the hooks that it calls, and the tables that
 * describe it. This text stands at the top of each copy, which is not preprocessed again. So it
 * uses no macro and no other header, and its names have a prefix that no program would choose. */
#ifndef WATCHER_HOOKS_H
#define WATCHER_HOOKS_H

typedef void (*watch__code)(void);

/* The order counts: whole numbers, then real numbers, then what is passed as a pointer. */
enum watch__kind {
    WATCH__UNKNOWN,
    WATCH__BOOL,
    WATCH__CHAR,
    WATCH__SIGNED,
    WATCH__UNSIGNED,
    WATCH__FLOAT,
    WATCH__DOUBLE,
    WATCH__TEXT,    /* a pointer to char */
    WATCH__POINTER, /* to any other data */
    WATCH__CODE,    /* a pointer to a function */
    WATCH__STRUCT
};

/* What a pointer points to. The size is 0 unless that is a number or a pointer. */
struct watch__target {
    int kind;
    unsigned long size;
};

/* A field, a variable, a parameter or a result. A list of them ends with a NULL name. */
struct watch__datum {
    const char *name;
    int kind;
    const struct watch__struct *record; /* the struct that it is, or that a parameter points to */
    unsigned long offset, size;         /* in an array, the size is that of one item */
    unsigned long count, width;         /* an array's dimensions, or 0 */
    const struct watch__struct *constants; /* an enum's: each is a field, its value an offset */
    struct watch__target targets[2];       /* of a pointer, and of the pointer that it leads to */
    const void *mask;                      /* for a bit-field: a struct with only its bits set */
    int is_open; /* an array at a struct's end, which takes up the rest of its block */
    int is_base, points_to_table, is_const;
    int is_in_union;
    unsigned short mark;   /* tells one field from another that has the same bytes */
    const char *points_to; /* the name of the struct that a field points to, or NULL */
};

/* A struct or a union. Each union's first field stands for "no member is known to be in use". */
struct watch__struct {
    const char *name;
    unsigned long size;
    int is_table, is_linked, is_packed;
    const struct watch__datum *fields;
    int is_union, has_union;
};

/* A driver is the workbench's own code that sends the chain its first messages. */
enum watch__origin { WATCH__STUDENT, WATCH__LESSON, WATCH__DRIVER };

enum { WATCH__MOST_ARGUMENTS = 16 };

struct watch__function {
    const char *name, *file;
    int first_line, last_line; /* those of its braces */
    int origin;
    watch__code address;
    int is_address_taken; /* or else no library can call it back */
    const struct watch__datum *parameters;
    struct watch__datum result;
    const struct watch__struct *takes_first_as; /* in its body, as it might a `void *self` */
    int index, has_run;                         /* the watcher sets these two */
};

enum watch__way {
    WATCH__BY_NAME,
    WATCH__BY_POINTER,
    WATCH__TO_PRINT, /* by name, to a function of the library that prints */
    WATCH__TO_WAIT,  /* likewise, to one that may wait, or may never come back */

    /* These are no calls, but slips that no compiler is sure to warn of. */
    WATCH__NOT_CALLED,      /* a slot stands where its answer would */
    WATCH__ASSIGNS_IN_TEST, /* a condition has = where == is meant */
    WATCH__LOSES_FRACTION   /* whole numbers are divided, as in 1 / 2 */
};

/* A call, as it stands in the source. */
struct watch__site {
    int line, way;
    const char *slot;  /* the member or variable that holds the pointer, if it has a name */
    const char *table; /* that member's struct: "" if it is not known, and NULL for a variable */
    int has_sizeof;    /* among its arguments */
    const struct watch__struct *sized;
    int is_from_object; /* as in x->vtable->slot, and not in Parent_vtable.slot */
    const struct watch__function *within;
};

enum watch__purpose { WATCH__TO_READ, WATCH__TO_WRITE, WATCH__TO_POINT };

/* The use of a field, or of an item of an array, as it stands in the source. */
struct watch__access {
    const char *name;
    int purpose;
    const char *slot;                  /* in x->vtable->slot(...), for the access to x; or NULL */
    const struct watch__access *inner; /* in a[i][j], that of j for that of i; or NULL */
    const char *pointer;               /* in p->name, "p", if it has a name; or NULL */
    const struct watch__datum *field;  /* the watcher sets this */
};

/* Before main, each file hands in its lists. They end with a NULL name, with line -1, and with
 * NULL. The paths are those of a student's file and of the headers that it includes, and the texts
 * are its string literals. */
void watch__file(struct watch__function *functions, const struct watch__site *sites,
                 const char *const *paths, const char *const *texts);

/* Returns the frame that the other hooks are given, or 0 on a thread that is not watched. Each
 * value of a known kind follows as a long long, a long double or a pointer; a struct by its
 * address. */
int watch__enter(struct watch__function *function, ...);

/* The line is that of the word `return`, or of the closing brace. */
void watch__return(int frame, int line, ...);
void watch__leave(int frame, int line); /* with no result */

/* A position counts the file's tokens. Returns 1, so that it can stand inside a condition. */
int watch__line(int frame, int line, int position);

/* The loop between these lines is about to test `counter <= limit`. Only the grader's copies have
 * this hook. */
void watch__turn(int frame, int line, int last_line, const char *counter, int is_at_limit);

/* These run before a call's arguments are all worked out. Each returns what it was given, except
 * that the watcher has its own malloc, free and so on, which call the library's. */
watch__code watch__call(int frame, const struct watch__site *site, watch__code callee);
void *watch__first(int frame, const struct watch__site *site, const volatile void *argument);

/* The library is about to be called by name, and has no other hook. */
void watch__call_library(int frame);

/* Each of these returns its last argument. */

/* A pointer is taken as one to this struct. */
void *watch__use(int frame, const struct watch__struct *record, const volatile void *pointer);

/* A field is used, of the struct that this points to. */
void *watch__field(int frame, struct watch__access *access, const struct watch__struct *record,
                   const volatile void *pointer);

/* An item is used, of an array that lies inside a struct or inside another array. */
long watch__index(int frame, const struct watch__access *access, unsigned long count, long index);

/* A number or a pointer is about to be used. Only the grader's copies have this hook. `name` may be
 * "". */
void *watch__read(int frame, const char *name, int is_bool, unsigned long size,
                  const volatile void *pointer);

/* Bytes are about to be stored. `record` is NULL unless they are a whole struct. */
void *watch__write(int frame, const struct watch__struct *record, unsigned long size,
                   const volatile void *pointer);

/* The library is given a pointer that it may write through. `size` is that of the number or the
 * pointer that it points to, or 0. NULL means that anything may be written. */
void *watch__lend(int frame, unsigned long size, const volatile void *pointer);

/* The left side of pointer + number, and then the sum. */
void *watch__sum(int frame, int is_sum, const volatile void *pointer);

/* The program tests a pointer to this struct, in a condition or a comparison. Returns it. */
void *watch__test(int frame, const struct watch__struct *record, const volatile void *pointer);

enum { WATCH__FILE_SCOPE = -1 }; /* in the place of a frame */
enum watch__start { WATCH__IS_STATIC, WATCH__IS_SET, WATCH__IS_COPIED, WATCH__IS_UNSET };

/* A variable begins its life: a struct, an array, a static one, or one whose address is taken. One
 * of an inner block lives between two positions; for any other, both are 0. Returns the address. */
void *watch__variable(int frame, const struct watch__datum *datum, int start, int first, int last,
                      unsigned long size, const volatile void *address);

#endif
