#include "base/json.h"

#include "base/utf8.h"

#include <string.h>

static bool is_plain(unsigned character)
{
    return character >= ' ' && character <= '~' && character != '"' && character != '\\' &&
           character != '<';
}

static void put_text(const char *text, FILE *out)
{
    while (*text != '\0')
        putc_unlocked(*text++, out);
}

static void put_escaped(unsigned character, FILE *out)
{
    if (character == '\n')
        put_text("\\n", out);
    else if (character == '"' || character == '\\')
        fprintf(out, "\\%c", character);
    else if (character <= 0xFFFF)
        fprintf(out, "\\u%04x", character);
    else
        fprintf(out, "\\u%04x\\u%04x", 0xD7C0 + (character >> 10), 0xDC00 + (character & 0x3FF));
}

static void put_string(const char *bytes, size_t length, FILE *out)
{
    putc_unlocked('"', out);
    for (size_t at = 0; at < length;) {
        uint32_t character;
        if (is_plain((unsigned char)bytes[at])) {
            putc_unlocked(bytes[at++], out);
            continue;
        }
        int width = utf8_decode(bytes + at, length - at, &character);
        put_escaped(width > 0 ? character : 0xFFFD, out);
        at += width > 0 ? (size_t)width : 1;
    }
    putc_unlocked('"', out);
}

static void put_value(Fact fact, FILE *out);

static void put_members(Fact group, const char *comma, FILE *out)
{
    for (Fact each; (each = fact_next(&group)).kind != FACT_NONE;) {
        if (group.kind == FACT_GROUP && (each.kind == FACT_UNKNOWN || each.kind == FACT_GONE))
            continue;
        put_text(comma, out);
        comma = ",";
        if (group.kind == FACT_GROUP) {
            put_string(each.key, strlen(each.key), out);
            putc_unlocked(':', out);
        }
        put_value(each, out);
    }
    putc_unlocked(group.kind == FACT_GROUP ? '}' : ']', out);
}

/* An item of a list cannot be left out, so one that is not known is "?". */
static void put_value(Fact fact, FILE *out)
{
    if (fact.kind == FACT_GROUP || fact.kind == FACT_LIST) {
        putc_unlocked(fact.kind == FACT_GROUP ? '{' : '[', out);
        put_members(fact, "", out);
    } else if (fact.kind == FACT_NAME || fact.kind == FACT_TEXT) {
        put_string(fact.text, fact.length, out);
    } else if (fact.kind == FACT_PLAIN || fact.kind == FACT_CHARACTER) {
        put_text(fact.text, out);
    } else if (fact.kind == FACT_CONSTANT) {
        fwrite(fact.text, 1, strcspn(fact.text, " "), out);
    } else {
        put_text(fact.kind == FACT_NULL ? "null" : "\"?\"", out);
    }
}

void json_write(Fact fact, FILE *out)
{
    flockfile(out);
    put_value(fact, out);
    funlockfile(out);
}

void json_write_labelled(const char *label, Fact group, FILE *out)
{
    flockfile(out);
    putc_unlocked('{', out);
    put_string(label, strlen(label), out);
    putc_unlocked(':', out);
    put_string(group.key, strlen(group.key), out);
    put_members(group, ",", out);
    funlockfile(out);
}
