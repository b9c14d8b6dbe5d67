/* Things that have a price. One of them is a box, which holds two others. */
#ifndef ITEM_H
#define ITEM_H

typedef struct Item Item;

typedef struct ItemVTable {
    const char *name;
    int (*price)(const Item *self);
    void (*reduce)(Item *self, int amount);
    void (*destroy)(Item *self); /* a deleting destructor: it frees `self` too */
} ItemVTable;

struct Item {
    const ItemVTable *vtable;
};

Item *book(const char *title, int price);
Item *box(Item *first, Item *second);

#endif
