/* Kinds of value that ordinary C has. */
#include <stdlib.h>

typedef enum { CLOSED, OPEN } State;

typedef struct Offer {
    State state;
    union {
        int coins;
        double weight;
    } price;
} Offer;

typedef struct Stall {
    void (*trade)(struct Stall *self, State state);
    State state;
    unsigned is_lit : 1, is_warm : 1;
    union {
        int coins;
        double weight;
    } price;
    union {
        Offer offer;
        long nothing;
    } sign;
    char seats[4];
    int *stock, *stock_end;
    int sales[];
} Stall;

static State market = CLOSED;

static void trade(Stall *self, State state)
{
    self->state = market = state;
    self->is_warm = 1;
    self->price.weight = 1.5;
    self->seats[2] = 'X';
    self->stock[1] = 6;
    self->stock_end = self->stock + 3;
    self->sales[1] = 4;
    self->sign.offer = (Offer){OPEN, {3}};
}

int main(void)
{
    Stall *stall = calloc(1, sizeof(Stall) + 2 * sizeof(int));
    int *stock = calloc(3, sizeof(int));

    if (stall != NULL && stock != NULL) {
        stall->trade = trade;
        stall->price.coins = 7;
        stall->stock = stock;
        stall->trade(stall, OPEN);
    }
    free(stock);
    free(stall);
    return 0;
}
