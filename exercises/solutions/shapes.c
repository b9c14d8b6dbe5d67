/* Shapes of several classes, in one array.
 * The third class was cheaper: it was all new code. The second message changed every class. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHAPES = 20 };

#define PI 3.14159265358979

typedef struct Shape Shape;

typedef struct ShapeVTable {
    const char *name;
    double (*area)(const Shape *self);
    double (*perimeter)(const Shape *self);
} ShapeVTable;

struct Shape {
    const ShapeVTable *vtable;
};

typedef struct Circle {
    Shape base;
    double radius;
} Circle;

static double Circle_area(const Shape *self)
{
    const Circle *me = (const Circle *)self;

    return PI * me->radius * me->radius;
}

static double Circle_perimeter(const Shape *self)
{
    return 2 * PI * ((const Circle *)self)->radius;
}

static const ShapeVTable Circle_vtable = {
    .name = "circle", .area = Circle_area, .perimeter = Circle_perimeter};

static Shape *make_circle(double radius)
{
    Circle *circle = malloc(sizeof *circle);
    if (circle == NULL)
        abort();

    *circle = (Circle){{&Circle_vtable}, radius};
    return &circle->base;
}

typedef struct Rectangle {
    Shape base;
    double width, height;
} Rectangle;

static double Rectangle_area(const Shape *self)
{
    const Rectangle *me = (const Rectangle *)self;

    return me->width * me->height;
}

static double Rectangle_perimeter(const Shape *self)
{
    const Rectangle *me = (const Rectangle *)self;

    return 2 * (me->width + me->height);
}

static const ShapeVTable Rectangle_vtable = {
    .name = "rectangle", .area = Rectangle_area, .perimeter = Rectangle_perimeter};

static Shape *make_rectangle(double width, double height)
{
    Rectangle *rectangle = malloc(sizeof *rectangle);
    if (rectangle == NULL)
        abort();

    *rectangle = (Rectangle){{&Rectangle_vtable}, width, height};
    return &rectangle->base;
}

typedef struct Triangle {
    Shape base;
    double across, up;
} Triangle;

static double Triangle_area(const Shape *self)
{
    const Triangle *me = (const Triangle *)self;

    return me->across * me->up / 2;
}

static double Triangle_perimeter(const Shape *self)
{
    const Triangle *me = (const Triangle *)self;

    return me->across + me->up + hypot(me->across, me->up);
}

static const ShapeVTable Triangle_vtable = {
    .name = "triangle", .area = Triangle_area, .perimeter = Triangle_perimeter};

static Shape *make_triangle(double across, double up)
{
    Triangle *triangle = malloc(sizeof *triangle);
    if (triangle == NULL)
        abort();

    *triangle = (Triangle){{&Triangle_vtable}, across, up};
    return &triangle->base;
}

/* The only place that knows which classes there are. */
static Shape *make_shape(const char *kind, double first, double second)
{
    if (strcmp(kind, "circle") == 0)
        return make_circle(first);
    if (strcmp(kind, "rectangle") == 0)
        return make_rectangle(first, second);
    return make_triangle(first, second);
}

int main(int argc, char **argv)
{
    Shape *shapes[MOST_SHAPES];
    int count = 0;
    double area = 0, perimeter = 0;

    for (int at = 1; at + 1 < argc && count < MOST_SHAPES; count++) {
        const char *kind = argv[at++];
        double first = atof(argv[at++]);
        double second = strcmp(kind, "circle") != 0 && at < argc ? atof(argv[at++]) : 0;

        shapes[count] = make_shape(kind, first, second);
    }

    for (int i = 0; i < count; i++) {
        const Shape *shape = shapes[i];
        double its_area = shape->vtable->area(shape);

        printf("%s %.2f\n", shape->vtable->name, its_area);
        area += its_area;
        perimeter += shape->vtable->perimeter(shape);
    }
    printf("total area %.2f\ntotal perimeter %.2f\n", area, perimeter);
    for (int i = 0; i < count; i++)
        free(shapes[i]);
    return 0;
}
