#include "check/wording.h"

#include <ctype.h>
#include <string.h>

enum { END = '\0', NUMBER = '0' };

static int ordinal_length(const char *text)
{
    static const char *const endings[] = {"st", "nd", "rd", "th"};

    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        if (strncmp(text, endings[i], 2) == 0)
            return 2;
    }
    return 0;
}

/* Takes the next character or number from the line, and says where it was. */
static char take(Token *line, Token *taken)
{
    if (line->length == 0)
        return END;
    const char *at = line->text, *end = at + line->length;

    while (at < end && !isalnum(*at) && strchr(WORDING_IGNORES, *at) != NULL)
        at++;
    if (at == end)
        return END;
    int sign = at[0] == '-' && at > line->text;
    int digits = isdigit(at[sign]) ? (int)strspn(at + sign, DIGITS) : 0;
    *taken = token_span(at, digits > 0 ? sign + digits + ordinal_length(at + sign + digits) : 1);
    line->text = at + taken->length < end ? at + taken->length : end;
    line->length = (int)(end - line->text);
    return (char)(digits > 0 ? NUMBER : *at);
}

bool wording_begins(Token line, Token model)
{
    Token taken;

    for (char next; (next = take(&line, &taken)) != END;) {
        if (next != take(&model, &taken))
            return false;
    }
    return true;
}

bool wording_is_same(Token line, Token model)
{
    return wording_begins(line, model) && wording_begins(model, line);
}

Token wording_after_prompt(Token line)
{
    int prompt = line.length > 0 ? (int)strcspn(line.text, ":?\n") + 1 : 0;

    return prompt < line.length ? token_span(line.text + prompt, line.length - prompt) : line;
}

int wording_numbers(Token line, int numbers[2])
{
    Token taken;
    int count = 0;

    for (char next; count < 3 && (next = take(&line, &taken)) != END;) {
        if (next == NUMBER && count++ < 2)
            numbers[count - 1] = token_number(taken);
    }
    return count;
}
