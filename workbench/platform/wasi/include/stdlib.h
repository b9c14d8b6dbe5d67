#include_next <stdlib.h>

int mkstemp(char *pattern);
char *mkdtemp(char *pattern);
