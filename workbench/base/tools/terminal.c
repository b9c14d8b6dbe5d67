#include "base/tools/terminal.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

bool terminal_is_interactive(FILE *out)
{
    return isatty(fileno(out)) && strcmp(setting("TERM"), "dumb") != 0;
}

bool terminal_has_colour(FILE *out)
{
    return terminal_is_interactive(out) && *setting("NO_COLOR") == '\0';
}

bool terminal_has_unicode(void)
{
    const char *locale = setting("LC_ALL");

    if (*locale == '\0')
        locale = setting("LC_CTYPE");
    if (*locale == '\0')
        locale = setting("LANG");
    return strstr(locale, "UTF") != NULL || strstr(locale, "utf") != NULL;
}

static bool is_control(uint32_t character)
{
    bool reorders_text = (character >= 0x2028 && character <= 0x202E) ||
                         (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders_text;
}

void terminal_write_text(FILE *out, const char *text)
{
    const char *end = text + strlen(text);

    while (text < end) {
        uint32_t character;
        int length = utf8_decode(text, (size_t)(end - text), &character);
        if (length == 0 || is_control(character)) {
            fprintf(out, "\\x%02X", (unsigned char)*text++);
        } else {
            fwrite(text, 1, (size_t)length, out);
            text += length;
        }
    }
}

Numeral terminal_numeral(uint64_t number)
{
    Numeral numeral = {""};
    char digits[21];
    int count = snprintf(digits, sizeof digits, "%" PRIu64, number);
    char *next = numeral.text;

    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            *next++ = ',';
        *next++ = digits[i];
    }
    return numeral;
}

const char *terminal_plural(uint64_t number)
{
    return number == 1 ? "" : "s";
}
