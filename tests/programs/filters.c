/* Objects on the stack that hold their own functions, a wrapper round each send, a callback from
 * qsort, and a second thread. The argument names a file, which makes each run differ. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

struct filter {
    struct filter *next;
    int (*apply)(void *self, int value);
};

struct scale {
    struct filter filter;
    int factor;
};

static inline int apply(struct filter *filter, int value)
{
    return filter != NULL ? (*filter->apply)(filter, value) : value;
}

/* clang-format off */
static int multiply(void *self, int value) { struct scale *scale = self; return apply(scale->filter.next, value * scale->factor); }
static int negate(void *self, int value) { return apply(((struct filter *)self)->next, -value); }
static int ascending(const void *one, const void *other) { return *(const int *)one - *(const int *)other; }
static void *in_a_thread(void *filter) { return apply(filter, 1) != 0 ? filter : NULL; }
/* clang-format on */

static int runs_so_far(const char *path)
{
    FILE *file = fopen(path, "a");

    if (file == NULL)
        abort();
    fputc('.', file);
    int count = (int)ftell(file);
    fclose(file);
    return count;
}

int main(int argc, char **argv)
{
    struct filter last = {NULL, negate};
    struct scale first = {{&last, multiply}, 3};
    int values[] = {argc > 1 ? runs_so_far(argv[1]) : 1, 5};
    pthread_t thread;

    if (pthread_create(&thread, NULL, in_a_thread, &last) != 0)
        return 1;
    pthread_join(thread, NULL);
    for (int i = 0; i < 2; i++)
        values[i] = apply(&first.filter, values[i]);
    qsort(values, 2, sizeof *values, ascending);
    printf("%d %d\n", values[0], values[1]);
    return 0;
}
