#include "platform/platform.h"

void sanitizer_report_to(void (*handler)(const SanitizerReport *report))
{
    (void)handler;
}

bool sanitizer_holds(const void *block)
{
    (void)block;
    return false;
}
