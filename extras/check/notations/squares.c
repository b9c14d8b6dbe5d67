/* a2 b4 c1 d3: chess squares. */
#include "check/notation.h"

#include <ctype.h>

/* a1, H8 or Qa1; but Q1 is a queen's name, and N8 a size. Column 0 if it is no square. */
static Spot square_of(Token token)
{
    int skipped = token.length > 2 && token.text[0] == 'Q' && islower(token.text[1]);
    const char *file = token.text + skipped;

    if (token.length - skipped < 2 || token.length - skipped > 3 || !isalpha(*file) ||
        *file == 'Q' || *file == 'N')
        return (Spot){0, 0};
    Token rank = token_span(file + 1, token.length - skipped - 1);
    if (!isdigit(file[1]) || !token_has_only(rank, DIGITS "."))
        return (Spot){0, 0};
    return (Spot){token_number(rank), tolower(*file) - 'a' + 1};
}

static bool read_queens(const Phrase *first, const Phrase *phrase, Findings *findings)
{
    (void)first;
    for (EACH_DATUM(token, phrase)) {
        Spot square = square_of(token);
        if (square.column == 0)
            return false;
        findings_add(findings, square.row, square.column);
    }
    return phrase->count > phrase->label && !phrase->is_label_bare;
}

static bool read(const Phrase *first, Findings *findings)
{
    return notation_gather(first, findings, read_queens);
}

/* One square may stand in a sentence. Alone, it is a title only if it is off the board, as v2 is.
 */
static bool resembles(const Phrase *phrase, Setting setting)
{
    int squares = 0, on_board = 0;

    for (EACH_TOKEN(token, phrase)) {
        Spot square = square_of(token);
        squares += square.column > 0;
        on_board += square.column > 0 && square.column <= setting.size;
    }
    if (squares >= 3 || (squares == 2 && phrase->count <= 6))
        return true;
    bool ends_with_one = square_of(phrase->last).column > 0;
    return on_board == 1 && ends_with_one && (phrase->count == 1 || setting.is_in_use);
}

const Notation squares_notation = {
    .name = "squares",
    .description = "chess squares",
    .read = read,
    .resembles = resembles,
};
