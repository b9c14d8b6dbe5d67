#include "base/json.h"

#include "base/utf8.h"

#include <string.h>

static bool is_plain(unsigned character)
{
    return character >= ' ' && character <= '~' && character != '"' && character != '\\' &&
           character != '<';
}

static void write_escaped(unsigned character, FILE *out)
{
    if (character == '\n')
        fputs("\\n", out);
    else if (character == '"' || character == '\\')
        fprintf(out, "\\%c", character);
    else if (character <= 0xFFFF)
        fprintf(out, "\\u%04x", character);
    else
        fprintf(out, "\\u%04x\\u%04x", 0xD7C0 + (character >> 10), 0xDC00 + (character & 0x3FF));
}

void json_write_bytes(const char *bytes, size_t length, FILE *out)
{
    fputc('"', out);
    for (size_t at = 0; at < length;) {
        size_t plain = 0;
        while (at + plain < length && is_plain((unsigned char)bytes[at + plain]))
            plain++;
        fwrite(bytes + at, 1, plain, out);
        at += plain;
        if (at == length)
            break;
        uint32_t character;
        int width = utf8_decode(bytes + at, length - at, &character);
        write_escaped(width > 0 ? character : 0xFFFD, out);
        at += width > 0 ? (size_t)width : 1;
    }
    fputc('"', out);
}

void json_write_string(const char *text, FILE *out)
{
    json_write_bytes(text, strlen(text), out);
}

static void write_value(Fact fact, FILE *out);

static void write_members(Fact group, const char *comma, FILE *out)
{
    for (Fact each; (each = fact_next(&group)).kind != FACT_NONE;) {
        if (group.kind == FACT_GROUP && each.kind == FACT_UNKNOWN)
            continue;
        fputs(comma, out);
        comma = ",";
        if (group.kind == FACT_GROUP) {
            json_write_string(each.key, out);
            fputc(':', out);
        }
        write_value(each, out);
    }
}

/* An item of a list cannot be left out, so one that is not known is "?". */
static void write_value(Fact fact, FILE *out)
{
    if (fact.kind == FACT_GROUP || fact.kind == FACT_LIST) {
        fputc(fact.kind == FACT_GROUP ? '{' : '[', out);
        write_members(fact, "", out);
        fputc(fact.kind == FACT_GROUP ? '}' : ']', out);
    } else if (fact.kind == FACT_NAME || fact.kind == FACT_TEXT) {
        json_write_bytes(fact.text, fact.length, out);
    } else if (fact.kind == FACT_PLAIN || fact.kind == FACT_CHARACTER) {
        fputs(fact.text, out);
    } else {
        fputs(fact.kind == FACT_NULL ? "null" : "\"?\"", out);
    }
}

void json_write_facts(Fact group, FILE *out)
{
    write_members(group, ",", out);
}
