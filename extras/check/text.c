#include "check/text.h"

#include "base/tools/report.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

/* Each ASCII character here stands in for the symbols after it. The z is for any other letter. */
static const uint_least32_t symbols[] = U"z\uFFFDQ♛♕👑👸.·•∙⋅・_□◻▢░⬜☐#■◼▒▓█⬛@●o○◯x×✕✗❌|│┃║-─━═–—−"
                                        U" \u00A0\u2009\u202F\u3000\"“”‘’>→:：";
enum { OTHER_LETTER = 1 };

/* '\0' for a character to drop. */
static char to_ascii(uint32_t character, unsigned char *symbol)
{
    char stand_in = '\0';

    if (character == '\n' || character == '\t' || (character >= ' ' && character <= '~'))
        return (char)character;
    for (int i = 0; symbols[i] != 0; i++) {
        stand_in = (char)(symbols[i] <= '~' ? (int)symbols[i] : stand_in);
        if (symbols[i] == character) {
            *symbol = (unsigned char)i;
            return stand_in;
        }
    }
    if (character == 0xFEFF || character == 0x200B || character >> 4 == 0xFE0)
        return '\0';
    if (character < 0xA0 || character >> 7 == 0x2500 >> 7)
        return character < 0xA0 ? '?' : '+';
    *symbol = OTHER_LETTER;
    return 'z';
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

/* No character takes more room than it did, so the writing never overtakes the reading. */
Text text_simplify(char *input, size_t length)
{
    const unsigned char *bytes = (const unsigned char *)input;
    Text text = {input, report_if_null(calloc(length + 1, 1))}; /* only what is set uses memory */
    bool big = length >= 2 && (bytes[0] == 0 || (bytes[0] == 0xFE && bytes[1] == 0xFF));
    bool little = length >= 2 && (bytes[1] == 0 || (bytes[0] == 0xFF && bytes[1] == 0xFE));
    bool in_colour_code = false;
    uint32_t before = 0;
    char *out = input;

    for (size_t at = 0; at < length;) {
        uint32_t character = decode(bytes, length, big ? 0 : little ? 1 : -1, &at);
        bool is_parameter = character >= '0' && character <= '?';
        if (before == '\033' && character == '[') {
            in_colour_code = true;
        } else if (in_colour_code && character >= ' ') {
            in_colour_code = is_parameter;
        } else if (character != '\033' && !(before == '\r' && character == '\n')) {
            *out = to_ascii(character == '\r' ? '\n' : character, text.symbols + (out - input));
            out += *out != '\0';
        }
        before = character;
    }
    *out = '\0';
    return text;
}

Quote text_quote(const Text *text, Token part)
{
    Quote quote = {{0}};
    size_t used = 0;

    for (int i = 0; i < part.length && part.text[i] != '\n'; i++) {
        if (used + sizeof "👑..." >= sizeof quote.text) {
            memcpy(quote.text + used, "...", sizeof "...");
            break;
        }
        int symbol = text->symbols[part.text + i - text->plain];
        if (symbol > OTHER_LETTER)
            used += (size_t)utf8_encode(symbols[symbol], quote.text + used);
        else
            quote.text[used++] = (char)(symbol != 0            ? '?'
                                        : part.text[i] == '\t' ? ' '
                                                               : part.text[i]);
    }
    return quote;
}
