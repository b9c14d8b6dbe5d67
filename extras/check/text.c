#include "check/text.h"

#include "cli/report.h"
#include "util/utf8.h"

#include <stdlib.h>

/* '\0' for a character to drop. Any unknown letter will do for a title. */
static char to_ascii(uint32_t character)
{
    static const uint_least32_t *const likenesses[] = {
        U"Q♛♕👑👸",  U".·•∙⋅・", U"_□◻▢░⬜☐", U"#■◼▒▓█⬛", U"@●",
        U"o○◯",    U"x×✕✗❌",   U"|│┃║",    U"-─━═–—−", U" \u00A0\u2009\u202F\u3000",
        U"\"“”‘’", U">→",      U":："};

    if (character == '\n' || character == '\t' || (character >= ' ' && character <= '~'))
        return (char)character;
    for (size_t i = 0; i < sizeof likenesses / sizeof *likenesses; i++) {
        for (const uint_least32_t *like = likenesses[i] + 1; *like != 0; like++) {
            if (*like == character)
                return (char)likenesses[i][0];
        }
    }
    if (character == 0xFEFF || character == 0x200B || character >> 4 == 0xFE0)
        return '\0';
    return (char)(character >> 7 == 0x2500 >> 7 ? '+' : character < 0xA0 ? '?' : 'z');
}

/* `high` is where the high byte of a UTF-16 unit lies, or -1 for UTF-8. */
static uint32_t decode(const unsigned char *bytes, size_t length, int high, size_t *at)
{
    uint32_t character = bytes[*at];

    if (high < 0 || length - *at < 2) {
        int width = utf8_decode((const char *)bytes + *at, length - *at, &character);
        *at += width > 0 ? (size_t)width : 1;
        return character;
    }
    character = (uint32_t)bytes[*at + high] << 8 | bytes[*at + !high];
    *at += 2;
    if (character >> 10 == 0xD800 >> 10 && length - *at >= 2) {
        uint32_t low = (bytes[*at + high] & 3U) << 8 | bytes[*at + !high];
        *at += 2;
        return 0x10000 + ((character & 0x3FF) << 10 | low);
    }
    return character;
}

static void transcribe(const unsigned char *bytes, size_t length, char *out)
{
    bool big = length >= 2 && (bytes[0] == 0 || (bytes[0] == 0xFE && bytes[1] == 0xFF));
    bool little = length >= 2 && (bytes[1] == 0 || (bytes[0] == 0xFF && bytes[1] == 0xFE));
    bool in_colour_code = false;
    uint32_t before = 0;

    for (size_t at = 0; at < length;) {
        uint32_t character = decode(bytes, length, big ? 0 : little ? 1 : -1, &at);
        bool is_parameter = character >= '0' && character <= '?';
        if (before == '\033' && character == '[') {
            in_colour_code = true;
        } else if (in_colour_code && character >= ' ') {
            in_colour_code = is_parameter;
        } else if (character != '\033' && !(before == '\r' && character == '\n')) {
            *out = to_ascii(character == '\r' ? '\n' : character);
            out += *out != '\0';
        }
        before = character;
    }
    *out = '\0';
}

char *text_simplify(const char *bytes, size_t length)
{
    char *text = report_if_null(calloc(length + 1, 1));

    transcribe((const unsigned char *)bytes, length, text);
    return text;
}
