#include "check/notations/rows.h"

#include <ctype.h>
#include <string.h>

#define CELLS ".0QqXxOo1*#@-_+~="

/* The symbol that a token stands for as one cell, or 0. Between bars, shading may be wide. */
static char cell_of(Token token, bool has_bars)
{
    char first = token.text[0];

    if (token.length == 1)
        return (char)(token_has_only(token, CELLS) ? first : 0);
    if (token.length == 0 || token_has_only(token, "_"))
        return '_';
    bool is_one_mark = token_has_only(token, (char[]){first, '\0'});
    if (token_is(token, "_Q_") || (first == 'Q' && token_count(token, DIGITS) == token.length - 1))
        return 'Q';
    if (is_one_mark && strchr(token.length == 2 ? ".-#" : has_bars ? ".#*" : "", first) != NULL)
        return first;
    if (token.kind == TOKEN_NUMBER && token.text[1] == '.' && strchr("01", first) != NULL)
        return first;
    if (token_is(token, "true") || token_is(token, "false"))
        return token_is(token, "true") ? '1' : '0';
    return 0;
}

/* ..Q. or 0010; but 10 and 0.01 are numbers, and #10 and 1- are titles. */
static bool is_tight_row(Token token, int width)
{
    if (!token_has_only(token, CELLS))
        return false;
    if (token_has_only(token, DIGITS))
        return token.length > 3;
    return token_count(token, DIGITS) == 0 || token.length == width || token_has_only(token, "0Qq");
}

/* In `3<tab>0 0 1 0`, the 3 has been taken for the phrase's own label. */
static bool has_index(const Phrase *phrase)
{
    return phrase->label == 1 && phrase->bracket == 0;
}

static Token label_of(const Phrase *phrase)
{
    return has_index(phrase) ? phrase->first : phrase_data(phrase);
}

int row_label(const Phrase *phrase)
{
    Token label = label_of(phrase);

    if (label.kind == TOKEN_NUMBER)
        return token_number(label);
    return label.length == 1 && isalpha(label.text[0]) ? 1000 + label.text[0] : -1000;
}

Row row_read(const Phrase *phrase, int labels, int width)
{
    Row row = {.width = phrase->count - phrase->label - labels + (labels > 0 && has_index(phrase))};
    const Row none = {0};

    if (row.width < 1 || phrase->is_label_bare || phrase_is_rule(phrase))
        return none;
    Token label = label_of(phrase), last = phrase->last;
    if (labels == 2 && (last.text[0] != label.text[0] || token_number(last) != token_number(label)))
        return none;
    Token cell = row.first = labels > 0 ? phrase_token_after(phrase, label) : phrase_data(phrase);
    if (row.width == 1)
        return is_tight_row(cell, width) ? (Row){token_span(cell.text, 1), cell.length, true}
                                         : none;
    for (int i = 0; i < row.width; i++, cell = phrase_token_after(phrase, cell)) {
        if (cell_of(cell, phrase->has_bars) == 0)
            return none;
    }
    return phrase_numbers(phrase) == 2 ? none : row; /* two numbers are a pair */
}

Token row_cell_after(const Phrase *phrase, Row row, Token cell)
{
    return row.is_tight ? token_span(token_rest(cell), 1) : phrase_token_after(phrase, cell);
}

char row_symbol(Token cell)
{
    char symbol = cell_of(cell, true);

    return (char)(symbol == 'q' ? 'Q' : symbol);
}

bool phrase_is_rule(const Phrase *phrase)
{
    int strokes = 0, corners = 0, longest = 0;

    for (EACH_DATUM(token, phrase)) {
        if (token.length > 0 && !token_has_only(token, "-=+:"))
            return false;
        strokes += token_count(token, "-=");
        corners += token_count(token, "+:");
        longest = token.length > longest ? token.length : longest;
    }
    return strokes > 0 && (corners > 0 || (phrase->has_bars && phrase->count > 1 && longest > 2));
}

bool phrase_may_be_rule(const Phrase *phrase)
{
    char mark[] = {phrase_data(phrase).text[0], '\0'};
    int marks = 0;

    for (EACH_DATUM(token, phrase)) {
        if (!token_has_only(token, mark))
            return false;
        marks += token.length;
    }
    bool is_between_bars = phrase->has_bars && phrase->count > 1;
    return marks > 0 && !is_between_bars && !phrase->has_comma &&
           strchr(marks <= 3 ? "-_=~*#+." : "-_=~*#+", *mark);
}
