#include "item.h"

#include <stdlib.h>

typedef struct Book {
    Item base;
    const char *title;
    int price;
} Book;

static int Book_price(const Item *self)
{
    return ((const Book *)self)->price;
}

static void Book_reduce(Item *self, int amount)
{
    ((Book *)self)->price -= amount;
}

static void Book_destroy(Item *self)
{
    free(self);
}

static const ItemVTable Book_vtable = {"Book", Book_price, Book_reduce, Book_destroy};

Item *book(const char *title, int price)
{
    Book *book = malloc(sizeof *book);
    if (book == NULL)
        abort();

    *book = (Book){{&Book_vtable}, title, price};
    return &book->base;
}

typedef struct Box {
    Item base;
    Item *first, *second;
} Box;

static int Box_price(const Item *self)
{
    const Box *box = (const Box *)self;
    int first = box->first->vtable->price(box->first);

    return first + box->second->vtable->price(box->second);
}

static void Box_reduce(Item *self, int amount)
{
    Item *first = ((Box *)self)->first;

    first->vtable->reduce(first, amount);
}

static void Box_destroy(Item *self)
{
    Box *box = (Box *)self;

    box->first->vtable->destroy(box->first);
    box->second->vtable->destroy(box->second);
    free(box);
}

static const ItemVTable Box_vtable = {"Box", Box_price, Box_reduce, Box_destroy};

Item *box(Item *first, Item *second)
{
    Box *box = malloc(sizeof *box);
    if (box == NULL)
        abort();

    *box = (Box){{&Box_vtable}, first, second};
    return &box->base;
}
