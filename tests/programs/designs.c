/* Ways to lay out an object. Each function makes some, and sends each of them `look`. */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Ops {
    size_t size;
    void (*look)(void *self);
} Ops;

typedef struct Base {
    int id;
    const Ops *ops;
} Base;

static void nothing(void *self)
{
    (void)self;
}

static const Ops plain_ops = {sizeof(Base), nothing};

static void look(Base *base)
{
    base->ops->look(base);
}

typedef struct Vec3 {
    Base base;
    float x;
    char letter, word[8];
    unsigned flags : 3;
    int sign : 2;
    int cells[2][2];
    struct {
        double x, y;
    } corner;
    const char *text;
    FILE *out;
    int never_set;
    union {
        int whole;
        void *pointer;
    } either;
} Vec3;

static void every_kind_of_field(void)
{
    Vec3 vec;

    vec.base = (Base){1, &plain_ops};
    vec.x = 0.1F;
    vec.letter = 'q';
    strcpy(vec.word, "word");
    vec.flags = 5;
    vec.sign = -2;
    memset(vec.cells, 0, sizeof vec.cells);
    vec.corner.x = vec.corner.y = -1.5;
    vec.text = "\"</script>\033[31m\xff\u00e9";
    vec.out = stdout;
    vec.either.pointer = &vec;
    look(&vec.base);
    vec.cells[1][0]++;
}

typedef struct Timer {
    long ticks;
    Base link;
} Timer;

static void Timer_look(void *self)
{
    ((Timer *)((char *)self - offsetof(Timer, link)))->ticks++;
}

static void base_in_the_middle(void)
{
    static const Ops timer_ops = {sizeof(Timer), Timer_look};
    static Timer timers[2] = {{0, {2, &timer_ops}}, {7, {3, &timer_ops}}};

    look(&timers[1].link);
}

typedef struct Hidden {
    Base base;
    int secret;
} Hidden;

static void Hidden_look(void *self)
{
    Hidden *hidden = self;

    hidden->secret = 42;
}

/* The size comes from the table, and nothing but a method knows the struct. */
static void behind_void(void)
{
    static const Ops hidden_ops = {sizeof(Hidden), Hidden_look};
    void *block = calloc(1, hidden_ops.size);

    if (block == NULL)
        return;
    memcpy(block, &(Base){4, &hidden_ops}, sizeof(Base));
    hidden_ops.look(block);
    free(block);
}

typedef struct Button {
    void (*look)(struct Button *self);
    struct Button *other;
} Button;

static void Button_look(Button *self)
{
    (void)self;
}

static void Button_passes_on(Button *self)
{
    self->other->look(self->other);
}

static void no_table(void)
{
    Button *pair = malloc(2 * sizeof *pair);
    void (*release)(void *) = free;

    if (pair == NULL)
        return;
    pair[0] = (Button){Button_look, NULL};
    pair[1] = (Button){Button_passes_on, pair};
    pair[0].look(&pair[0]);
    pair[0].look(&pair[1]);
    release(pair);
}

static void a_wrong_cast(void)
{
    void *block = malloc(sizeof(Hidden));
    Base *base = block;

    if (base == NULL)
        return;
    *base = (Base){5, &plain_ops};
    look(base);
    printf("%d\n", ((Vec3 *)base)->base.id); /* which both structs have */
    ((Hidden *)base)->secret = 0;
    printf("%g\n", ((Vec3 *)base)->x);
    look(base);
    free(base);
}

int main(void)
{
    every_kind_of_field();
    base_in_the_middle();
    behind_void();
    no_table();
    a_wrong_cast();
    return 0;
}
