/* For the debugger lab. It prints a wrong area, and the lab finds out why. */
#include <stdio.h>

typedef struct Shape Shape;

typedef struct ShapeVTable {
    const char *name;
    int (*area)(const Shape *self);
} ShapeVTable;

struct Shape {
    const ShapeVTable *vtable;
};

typedef struct Square {
    Shape base;
    int side;
} Square;

typedef struct Oblong {
    Shape base;
    int width, height;
} Oblong;

typedef struct Pair {
    Shape base;
    const Shape *left, *right;
} Pair;

static int Square_area(const Shape *self)
{
    return ((const Square *)self)->side * ((const Square *)self)->side;
}

static int Oblong_area(const Shape *self)
{
    return ((const Oblong *)self)->width * ((const Oblong *)self)->height;
}

static int Pair_area(const Shape *self)
{
    const Pair *pair = (const Pair *)self;
    int sum = pair->left->vtable->area(pair->left);

    return sum + pair->left->vtable->area(pair->right);
}

static const ShapeVTable Square_vtable = {"Square", Square_area};
static const ShapeVTable Oblong_vtable = {"Oblong", Oblong_area};
static const ShapeVTable Pair_vtable = {"Pair", Pair_area};

int main(void)
{
    Square tile = {{&Square_vtable}, 2};
    Oblong door = {{&Oblong_vtable}, 3, 5};
    Pair both = {{&Pair_vtable}, &tile.base, &door.base};

    printf("area %d\n", both.base.vtable->area(&both.base));
    return 0;
}
