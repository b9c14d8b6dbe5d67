/* Fields that change with no plain store to them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Form {
    void (*fill)(struct Form *self);
    char name[8];
    int age, scores[3];
} Form;

static int ascending(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

static void fill(Form *self)
{
    char *letter = self->name;

    strcpy(self->name, "cat");
    *letter = 'b';
    sscanf("19", "%d", &self->age);
    qsort(self->scores, 3, sizeof self->scores[0], ascending);
}

int main(void)
{
    Form form = {fill, "", 0, {9, 5, 7}};

    form.fill(&form);
    return 0;
}
