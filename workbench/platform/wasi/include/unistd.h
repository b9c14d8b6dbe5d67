#include_next <unistd.h>

int dup(int file);
int dup2(int file, int replaced);
int pipe(int ends[2]);
__attribute__((unavailable("a browser cannot start a process; use a real machine"))) int fork(void);
__attribute__((unavailable("a browser sends no signals; use a real machine"))) int pause(void);
