/* Structs inside structs, of which only one is a base. */
typedef struct Spot {
    int x, y;
} Spot;

typedef struct Sail {
    void (*hoist)(struct Sail *self);
    int height;
} Sail;

typedef struct Ship {
    Spot berth;
    Sail sails[3];
    int (*bell)(void);
    Spot *bound_for;
} Ship;

static void hoist(Sail *self)
{
    self->height = 9;
}

static int bell(void)
{
    return 8;
}

int main(void)
{
    Ship ship = {{1, 2}, {{hoist, 0}, {hoist, 0}, {hoist, 0}}, bell, 0};

    ship.sails[2].hoist(&ship.sails[2]);
    ship.berth.x = ship.bell();
    ship.bound_for = &ship.berth;
    return 0;
}
