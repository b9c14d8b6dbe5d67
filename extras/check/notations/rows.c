#include "check/notations/rows.h"

#include <ctype.h>
#include <string.h>

#define CELLS "QqXxOo01*#@.-_+~="

/* The symbol that a token stands for as one cell, or 0. Between bars, shading may be wide. */
static char cell_of(Token token, bool has_bars)
{
    if (token.length == 0 || token_has_only(token, "_"))
        return '_';
    char first = token.text[0];
    bool is_one_mark = token_has_only(token, (char[]){first, '\0'});

    if (token.length == 1)
        return (char)(token_has_only(token, CELLS) ? first : 0);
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
static int first_of_row(const Phrase *phrase, int labels)
{
    return labels > 0 && phrase->label == 1 && phrase->bracket == 0 ? 0 : phrase->label;
}

int row_label(const Phrase *phrase)
{
    Token label = phrase->tokens[first_of_row(phrase, 1)];

    if (label.kind == TOKEN_NUMBER)
        return token_number(label);
    return label.length == 1 && isalpha(label.text[0]) ? 1000 + label.text[0] : -1000;
}

Row row_read(const Phrase *phrase, int labels, int width)
{
    const Token *tokens = phrase->tokens + first_of_row(phrase, labels);
    Row row = {tokens + (labels > 0), phrase->count - first_of_row(phrase, labels) - labels, false};
    const Row none = {0};

    if (row.width < 1 || phrase->is_label_bare || phrase_is_rule(phrase))
        return none;
    if (labels == 2 && token_number(tokens[row.width + 1]) != token_number(tokens[0]))
        return none;
    if (labels == 2 && tokens[row.width + 1].text[0] != tokens[0].text[0])
        return none;
    if (row.width == 1)
        return is_tight_row(*row.cells, width) ? (Row){row.cells, row.cells->length, true} : none;
    for (int i = 0; i < row.width; i++) {
        if (cell_of(row.cells[i], phrase->has_bars) == 0)
            return none;
    }
    return phrase_numbers(phrase) == 2 ? none : row; /* two numbers are a pair */
}

Token row_token(Row row, int column)
{
    return row.is_tight ? (Token){row.cells->text + column, 1, TOKEN_MARKS} : row.cells[column];
}

char row_cell(Row row, int column)
{
    char cell = (char)(row.is_tight ? row.cells->text[column] : cell_of(row.cells[column], true));

    return (char)(cell == 'q' ? 'Q' : cell);
}

bool phrase_is_rule(const Phrase *phrase)
{
    int strokes = 0, corners = 0, longest = 0;

    for (const Token *token = phrase->tokens; token < phrase->tokens + phrase->count; token++) {
        if (token_count(*token, "-=+:") < token->length)
            return false;
        strokes += token_count(*token, "-=");
        corners += token_count(*token, "+:");
        longest = token->length > longest ? token->length : longest;
    }
    return strokes > 0 && (corners > 0 || (phrase->has_bars && phrase->count > 1 && longest > 2));
}

bool phrase_may_be_rule(const Phrase *phrase)
{
    char mark[] = {phrase->tokens[0].text[0], '\0'};
    int marks = 0;

    for (int i = 0; i < phrase->count; i++) {
        if (!token_has_only(phrase->tokens[i], mark))
            return false;
        marks += phrase->tokens[i].length;
    }
    bool is_between_bars = phrase->has_bars && phrase->count > 1;
    return !is_between_bars && !phrase->has_comma &&
           strchr(marks <= 3 ? "-_=~*#+." : "-_=~*#+", *mark);
}
