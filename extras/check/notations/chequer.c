/* A board with one character for each square, whose light squares are spaces. */
#include "check/notation.h"
#include "check/notations/rows.h"

/* The whole line, less any spaces at its end. Length 0 unless it could be a row. */
static Token row_of(const Phrase *phrase)
{
    Token row = phrase->whole_line;

    if (!phrase->starts_line || !token_has_only(row, "Qq.#* "))
        row.length = 0;
    while (row.length > 0 && row.text[row.length - 1] == ' ')
        row.length--;
    return row;
}

static bool read(const Phrase *first, Findings *findings)
{
    /* Of two rows, one ends with a dark square. */
    int size = row_of(first).length, second = size > 0 ? row_of(&findings->next).length : 0;
    char shades[2] = {'\0', '\0'};

    size = second > size ? second : size;
    for (int row = 0; row < size; row++) {
        const Phrase *phrase = row == 0 ? first : &findings->next;
        Token cells = row_of(phrase);
        if (cells.length == 0 || cells.length > size || phrase->line != first->line + row)
            return false;
        for (int column = 0; column < size; column++) {
            char cell = (char)(column < cells.length ? cells.text[column] : ' ');
            char *shade = &shades[(row + column) % 2];
            if (cell == 'Q' || cell == 'q')
                findings_add(findings, row + 1, column + 1);
            else if (*shade == '\0')
                *shade = cell;
            else if (*shade != cell)
                return false;
        }
        findings->next = phrase_next(phrase);
    }
    findings->size = size;
    return size >= 4 && (shades[0] == ' ') != (shades[1] == ' ');
}

static bool resembles(const Phrase *phrase, Setting setting)
{
    Token row = row_of(phrase);
    bool is_chequered =
        setting.is_in_use || (token_count(row, ".#") > 1 && token_count(row, " ") > 0 &&
                              row_read(phrase, 0, 0).width == 0);

    return is_chequered && token_count(row, "Qq") > 0;
}

const Notation chequer_notation = {
    .name = "chequer",
    .description = "a board chequered with spaces",
    .read = read,
    .resembles = resembles,
};
