#include "views/json.h"

#include "util/utf8.h"

#include <string.h>

static void write_character(unsigned character, FILE *out)
{
    if (character == '\n')
        fputs("\\n", out);
    else if (character == '"' || character == '\\')
        fprintf(out, "\\%c", character);
    else if (character >= ' ' && character <= '~' && character != '<')
        fputc((int)character, out);
    else if (character <= 0xFFFF)
        fprintf(out, "\\u%04x", character);
    else
        fprintf(out, "\\u%04x\\u%04x", 0xD7C0 + (character >> 10), 0xDC00 + (character & 0x3FF));
}

void json_write_bytes(const char *bytes, size_t length, FILE *out)
{
    fputc('"', out);
    for (size_t at = 0; at < length;) {
        uint32_t character;
        int width = utf8_decode(bytes + at, length - at, &character);
        write_character(width > 0 ? character : 0xFFFD, out);
        at += width > 0 ? (size_t)width : 1;
    }
    fputc('"', out);
}

void json_write_string(const char *text, FILE *out)
{
    json_write_bytes(text, strlen(text), out);
}
