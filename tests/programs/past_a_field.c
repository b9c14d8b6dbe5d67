/* The store stays inside the struct, so AddressSanitizer alone would miss it. */
struct Shelf {
    int books[2][3];
    int count;
};

int main(int argc, char **argv)
{
    struct Shelf shelf = {{{0}}, 0};

    (void)argv;
    shelf.books[argc + 1][0] = 5;
    return shelf.count;
}
