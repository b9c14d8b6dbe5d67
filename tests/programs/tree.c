/* A full binary tree, as deep as the first argument says. It is visited as often as the second. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Node Node;

typedef struct NodeVTable {
    const char *name;
    long (*visit)(Node *self, long before);
} NodeVTable;

struct Node {
    const NodeVTable *vtable;
};

typedef struct Leaf {
    Node base;
    long seen;
} Leaf;

typedef struct Fork {
    Node base;
    Node *left, *right;
} Fork;

static long Leaf_visit(Node *self, long before)
{
    ((Leaf *)self)->seen = before + 1;
    return before + 1;
}

static long Fork_visit(Node *self, long before)
{
    Fork *fork = (Fork *)self;

    before = fork->left->vtable->visit(fork->left, before);
    return fork->right->vtable->visit(fork->right, before);
}

static const NodeVTable Leaf_vtable = {"Leaf", Leaf_visit}, Fork_vtable = {"Fork", Fork_visit};

static Node *leaf(void)
{
    Leaf *made = malloc(sizeof *made);

    if (made == NULL)
        abort();
    *made = (Leaf){{&Leaf_vtable}, 0};
    return &made->base;
}

static Node *tree(int depth)
{
    if (depth <= 1)
        return leaf();
    Fork *made = malloc(sizeof *made);
    if (made == NULL)
        abort();
    made->base.vtable = &Fork_vtable;
    made->left = tree(depth - 1);
    made->right = tree(depth - 1);
    return &made->base;
}

static Node *root;

int main(int argc, char **argv)
{
    long total = 0;

    if (argc != 3)
        return 2;
    root = tree(atoi(argv[1]));
    for (int times = atoi(argv[2]); times > 0; times--)
        total = root->vtable->visit(root, total);
    printf("%ld\n", total);
    return 0;
}
