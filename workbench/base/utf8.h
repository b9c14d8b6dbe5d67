#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

/* Decodes one UTF-8 character from at most `available` bytes. Returns its length, or 0 if the
 * bytes are not UTF-8. */
int utf8_decode(const char *text, size_t available, uint32_t *character);

/* Writes a character beyond ASCII, and returns its length: 2 to 4. */
int utf8_encode(uint32_t character, char *out);

#endif
