/* Makes AddressSanitizer act as it does on a Mac. It warns of the nano zone, and with SPINS defined
 * it never gets to main. A program with no sanitizer is left alone. */
#include <stdio.h>
#include <string.h>

__attribute__((weak)) void __asan_init(void); /* NOLINT(bugprone-reserved-identifier) */

static void misbehave(int argc, char **argv, char **environment)
{
    (void)argc, (void)argv;
    if (__asan_init == NULL)
        return;
#ifdef SPINS
    for (;;)
        continue;
#endif
    while (*environment != NULL && strcmp(*environment, "MallocNanoZone=0") != 0)
        environment++;
    if (*environment == NULL)
        fputs("malloc: nano zone abandoned\n", stderr);
}

__attribute__((section(".preinit_array"), used)) static void (*first)(int, char **,
                                                                      char **) = misbehave;
