#include "item.h"

#include <stdio.h>

int main(void)
{
    Item *emma = book("Emma", 8), *gift = box(emma, book("Ulysses", 12));

    gift->vtable->reduce(gift, 3);
    printf("total %d\n", gift->vtable->price(gift));
    gift->vtable->destroy(gift);
    return 0;
}
