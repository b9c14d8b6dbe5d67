#include_next <sys/stat.h>

mode_t umask(mode_t mask);
