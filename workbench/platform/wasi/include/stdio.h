#include_next <stdio.h>

void flockfile(FILE *file);
void funlockfile(FILE *file);
