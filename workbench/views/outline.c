/* What `lanes` shows of a program. It may have any number of objects, so there is no lane for each:
 * a row names its objects, and stands under the message that it is part of. */
#include "base/tools/terminal.h"
#include "views/prose.h"
#include "views/views.h"

#include <stdlib.h>
#include <string.h>

enum {
    NUMBER_WIDTH = 7,
    MOST_BARS = 12,
    PAGE_WIDTH = 100,
    LONGEST_OUTPUT = 60,
    DEEPEST_SHOWN = 200
};

typedef struct Outline {
    FactReader reader;
    FILE *out;
    bool unfold, colour;
    int depth;
} Outline;

static int write_margin(const Outline *self, const char *number)
{
    FILE *out = self->out;
    int width = fprintf(out, "%-*s ", NUMBER_WIDTH - 1, number);

    for (int i = 0; i < self->depth && i < MOST_BARS; i++)
        width += fprintf(out, "| ");
    return width + (self->depth > MOST_BARS ? fprintf(out, "(%d) ", self->depth) : 0);
}

/* A row is broken only after a comma, so that a name or a short text stays whole. */
static size_t first_line_of(const char *text, size_t room)
{
    size_t length = strlen(text), best = 0;

    for (const char *comma = text; length > room && (comma = strstr(comma, ", ")) != NULL;
         comma++) {
        if (best > 0 && (size_t)(comma - text) >= room)
            break;
        best = (size_t)(comma - text) + 1;
    }
    return best > 0 ? best : length;
}

static void write_row(const Outline *self, const char *number, const char *colour, Prose *prose)
{
    FILE *out = self->out;

    if (self->depth >= DEEPEST_SHOWN && !self->unfold)
        return;
    for (char *text = prose->text; text < prose->text + prose->length; number = "") {
        int used = write_margin(self, number) + (text > prose->text ? fprintf(out, "    ") : 0);
        size_t length = first_line_of(text, (size_t)(PAGE_WIDTH - used));
        text[length] = '\0';
        fputs(self->colour ? colour : "", out);
        terminal_write_text(out, text);
        fputs(self->colour && *colour != '\0' ? "\033[0m\n" : "\n", out);
        text += length + 1;
    }
    prose->length = 0;
}

static void describe_receiver(Prose *prose, Fact send)
{
    Fact made = fact_find(send, "made");

    prose_add(prose, "%s is ", fact_find(send, "to").text);
    prose_add_value(prose, fact_find(send, "fields"));
    if (fact_has(made, "variable"))
        prose_add(prose, ", in the variable %s", fact_find(made, "variable").text);
    else
        prose_add_place(prose, ", made at ", made);
}

/* Its fields are shown once, and after that their changes. */
static void show_send(Outline *self, Fact send, Prose *prose)
{
    char number[32];

    snprintf(number, sizeof number, "#%s", fact_find(send, "id").text);
    prose_add(prose, "%s%s%s: ", fact_find(send, "from").text, fact_has(send, "to") ? " -> " : "",
              fact_find(send, "to").text);
    prose_add_call(prose, send);
    prose_add_place(prose, ", from ", send);
    write_row(self, number, "\033[1m", prose);
    if (self->depth == DEEPEST_SHOWN - 1 && !self->unfold) {
        prose->length = 0;
        prose_add(prose, "... what is nested deeper is left out; --unfold shows it");
        write_row(self, "", "", prose);
    }
    self->depth++;
    if (fact_has(send, "foreign")) {
        bool is_doubtful = !fact_has(send, "super");
        prose_add(prose, is_doubtful ? "! " : "as a call to super, ");
        prose_add_foreign(prose, send);
        write_row(self, "", is_doubtful ? "\033[1;31m" : "", prose);
    }
    if (fact_has(send, "freed")) {
        const char *by = fact_find(fact_find(send, "freed"), "by").text;
        prose_add(prose, "! %s %s", fact_find(send, "to").text,
                  *by == '\0' ? "has been freed"
                  : strcmp(by, "realloc") == 0
                      ? "has been moved by realloc, and this is its old address"
                      : "is gone, since its block has ended");
        prose_add_place(prose, ", at ", fact_find(send, "freed"));
        write_row(self, "", "\033[1;31m", prose);
    }
    if (fact_has(send, "fields") && (fact_has(send, "made") || self->unfold)) {
        describe_receiver(prose, send);
        write_row(self, "", "", prose);
    }
}

static void show_return(Outline *self, Fact event, Prose *prose)
{
    if (fact_has(event, "jumped")) {
        prose_add(prose, "#%s is left by longjmp", fact_find(event, "id").text);
    } else if (fact_has(event, "result")) {
        prose_add(prose, "#%s answers ", fact_find(event, "id").text);
        prose_add_value(prose, fact_find(event, "result"));
    }
    write_row(self, "", "", prose);
    self->depth--;
}

static void show_output(Outline *self, Fact event, Prose *prose)
{
    for (Fact text = fact_find(event, "text"); text.length > 0; prose->length = 0) {
        prose_add(prose, "prints ");
        prose_add_value(prose, prose_take_line(&text, LONGEST_OUTPUT));
        write_row(self, "", "\033[32m", prose);
    }
}

static void show_change(Outline *self, Fact event, Prose *prose)
{
    const char *field = fact_find(event, "field").text;

    prose_add(prose, "%s%s%s = ", fact_find(event, "object").text,
              *field == '\0' || *field == '[' ? "" : ".", field);
    prose_add_value(prose, fact_find(event, "value"));
    prose_add_place(prose, ", at ", event);
    write_row(self, "", "\033[35m", prose);
}

static void show_free(Outline *self, Fact event, Prose *prose)
{
    prose_add(prose, "%s is freed", fact_find(event, "object").text);
    prose_add_place(prose, ", at ", event);
    write_row(self, "", "", prose);
}

static void show_rename(Outline *self, Fact event, Prose *prose)
{
    prose_add(prose, "%s turns out to be %s", fact_find(event, "was").text,
              fact_find(event, "object").text);
    prose_add_place(prose, ", at ", event);
    write_row(self, "", "", prose);
}

static void show_cast(Outline *self, Fact event, Prose *prose)
{
    prose_add(prose, "! a pointer to %s, whose struct is %s, is taken as %s *",
              fact_find(event, "object").text, fact_find(event, "struct").text,
              fact_find(event, "as").text);
    if (fact_has(event, "field"))
        prose_add(prose, " to use its field %s", fact_find(event, "field").text);
    prose_add_place(prose, ", at ", event);
    write_row(self, "", "\033[1;31m", prose);
}

static void show_start(Outline *self, Fact event, Prose *prose)
{
    (void)event;
    (void)prose;
    fputs("Each call through a pointer: sender -> receiver: slot(arguments) runs function.\n\n",
          self->out);
}

static void show_end(Outline *self, Fact event, Prose *prose)
{
    uint64_t count = strtoull(fact_find(event, "messages").text, NULL, 10);

    if (fact_has(event, "exit"))
        prose_add(prose, "The program ended with status %s,", fact_find(event, "exit").text);
    else
        prose_add(prose, "Stopped");
    fprintf(self->out, "\n%s after %s message%s.\n", prose->text, terminal_numeral(count).text,
            terminal_plural(count));
}

static bool see(FactReader *reader, Fact event)
{
    static const struct {
        const char *event;
        void (*show)(Outline *self, Fact event, Prose *prose);
    } kinds[] = {{"send", show_send},     {"return", show_return}, {"output", show_output},
                 {"change", show_change}, {"free", show_free},     {"cast", show_cast},
                 {"start", show_start},   {"end", show_end},       {"rename", show_rename}};
    Outline *self = (Outline *)reader;
    Prose prose;

    prose.length = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (strcmp(kinds[i].event, event.key) == 0)
            kinds[i].show(self, event, &prose);
    }
    return report_writable(self->out);
}

FactReader *outline_view(FILE *out, bool unfold)
{
    static Outline outline;

    outline = (Outline){{see}, out, unfold, terminal_has_colour(out), 0};
    return &outline.reader;
}
