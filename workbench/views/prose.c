#include "views/prose.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void prose_add(Prose *self, const char *format, ...)
{
    size_t room = sizeof self->text - self->length;
    va_list arguments;

    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(self->text + self->length, room, format, arguments);
    va_end(arguments);
    self->length += length < room ? length : room - 1;
    if (length >= room)
        memcpy(self->text + sizeof self->text - sizeof "...", "...", sizeof "...");
}

static void add_quoted(Prose *self, const char *text, size_t length, char quote)
{
    static const char special[] = "\n\t\r\\", letters[] = "ntr\\0";

    prose_add(self, "%c", quote);
    for (size_t i = 0; i < length; i++) {
        const char *found = strchr(special, text[i]);
        if (found != NULL)
            prose_add(self, "\\%c", letters[found - special]);
        else
            prose_add(self, text[i] == quote ? "\\%c" : "%c", text[i]);
    }
    prose_add(self, "%c", quote);
}

static void add_character(Prose *self, Fact value)
{
    long number = strtol(value.text, NULL, 10);

    if (number >= ' ' && number <= '~')
        add_quoted(self, &(char){(char)number}, 1, '\'');
    else
        prose_add(self, "%s", value.text);
}

static void add_members(Prose *self, Fact group)
{
    const char *comma = "";

    for (Fact each; (each = fact_next(&group)).kind != FACT_NONE; comma = ", ") {
        prose_add(self, "%s%s%s", comma, each.key, *each.key != '\0' ? "=" : "");
        prose_add_value(self, each);
    }
}

void prose_add_value(Prose *self, Fact value)
{
    switch (value.kind) {
    case FACT_NONE:
    case FACT_UNKNOWN:
        prose_add(self, "?");
        break;
    case FACT_NULL:
        prose_add(self, "NULL");
        break;
    case FACT_CHARACTER:
        add_character(self, value);
        break;
    case FACT_CONSTANT:
        prose_add(self, "%s", strchr(value.text, ' ') + 1);
        break;
    case FACT_TEXT:
        add_quoted(self, value.text, value.length, '"');
        break;
    case FACT_GROUP:
    case FACT_LIST:
        prose_add(self, value.kind == FACT_GROUP ? "{" : "[");
        add_members(self, value);
        prose_add(self, value.kind == FACT_GROUP ? "}" : "]");
        break;
    default:
        prose_add(self, "%s", value.text);
    }
}

void prose_add_call(Prose *self, Fact send)
{
    Fact arguments = fact_find(send, "arguments"), rest = arguments, to = fact_find(send, "to");
    const char *method = fact_find(send, "method").text;
    bool has_slot = fact_has(send, "message");

    bool names_the_receiver =
        strcmp(fact_next(&rest).text, to.text) == 0 || fact_has(send, "freed");
    if (to.kind != FACT_NONE && names_the_receiver)
        arguments = rest;
    prose_add(self, "%s(", has_slot ? fact_find(send, "message").text : method);
    add_members(self, arguments);
    prose_add(self, has_slot ? ") runs %s" : ")", method);
}

void prose_add_foreign(Prose *self, Fact send)
{
    Fact own = fact_find(send, "own_method");

    prose_add(self, "%s runs on %s, whose own %s has %s there", fact_find(send, "method").text,
              fact_find(send, "to").text, fact_has(send, "class") ? "table" : "slot",
              own.kind != FACT_NONE ? own.text : "another function");
}

void prose_add_place(Prose *self, const char *before, Fact event)
{
    if (fact_has(event, "file"))
        prose_add(self, "%s%s:%s", before, fact_find(event, "file").text,
                  fact_find(event, "line").text);
}

Fact prose_take_line(Fact *text, size_t longest)
{
    Fact line = *text;
    const char *end = memchr(line.text, '\n', line.length);

    line.length = end != NULL ? (size_t)(end + 1 - line.text) : line.length;
    if (line.length > longest) {
        line.length = longest;
        while (line.length > longest - 3 && (line.text[line.length] & 0xC0) == 0x80)
            line.length--; /* back to the start of a character */
    }
    text->text += line.length;
    text->length -= line.length;
    return line;
}
