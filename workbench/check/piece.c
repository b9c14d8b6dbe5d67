#include "check/piece.h"

#include "cli/report.h"
#include "util/array.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define GAPS " ,;|\r"
#define CELLS "QqXxOo01*#@.-_+~="

/* A word, or with length 0 the blank cell between two bars. */
typedef struct Word {
    const char *text;
    int length;
} Word;

void ints_add(Ints *list, int value)
{
    list->at = array_make_room(list->at, (size_t)list->count, &list->capacity, sizeof value);
    list->at[list->count++] = value;
}

static int span(const char *at, const char *end, const char *set, bool inside)
{
    int length = 0;

    while (at + length < end && (strchr(set, at[length]) != NULL) == inside)
        length++;
    return length;
}

static bool next_word(const char **at, const char *end, const char *gaps, Word *word)
{
    for (; *at < end && strchr(gaps, **at) != NULL; ++*at) {
        int blank = **at == '|' ? span(*at + 1, end, " ", true) : 0;
        if (blank > 0 && *at + blank + 1 < end && (*at)[blank + 1] == '|') {
            *word = (Word){*at += blank + 1, 0};
            return true;
        }
    }
    *word = (Word){*at, span(*at, end, gaps, false)};
    *at += word->length;
    return word->length > 0;
}

static bool only(Word word, const char *set)
{
    return word.length > 0 && span(word.text, word.text + word.length, set, true) == word.length;
}

static bool is(Word word, const char *text)
{
    return (size_t)word.length == strlen(text) && strncasecmp(word.text, text, strlen(text)) == 0;
}

static Word after(Word word, int count)
{
    return (Word){word.text + count, word.length - count};
}

/* Takes "-1", "4." and "4.0" too. A huge number is cut to one that is off any board. */
static bool is_number(Word word, int *number)
{
    int sign = word.length > 0 && word.text[0] == '-' ? -1 : 1;
    Word digits = after(word, sign < 0);

    int whole = span(digits.text, digits.text + digits.length, DIGITS, true);
    if (is(after(digits, whole), ".") || is(after(digits, whole), ".0"))
        digits.length = whole;
    *number = 0;
    for (int i = 0; i < digits.length && isdigit(digits.text[i]); i++)
        *number = *number < 100000000 ? *number * 10 + digits.text[i] - '0' : 999999999;
    *number *= sign;
    return only(digits, DIGITS);
}

/* a1, H8 or Qa1; but Q1 is a queen's name, and N8 a size. */
static bool is_square(Word word, int *row, int *column)
{
    word = after(word, word.length > 2 && word.text[0] == 'Q' && islower(word.text[1]));
    *column = word.length > 1 ? tolower(word.text[0]) - 'a' + 1 : 0;
    return *column >= 1 && *column <= 26 && word.length <= 3 && isdigit(word.text[1]) &&
           is_number(after(word, 1), row) && strchr("QN", word.text[0]) == NULL;
}

/* The symbol that a word stands for as one cell, or 0. */
static int cell_of(Word word)
{
    int number;

    if (word.length == 0 || only(word, "_"))
        return '_';
    if (word.length == 1)
        return only(word, CELLS) ? word.text[0] : 0;
    if (is(word, "_Q_") || (word.text[0] == 'Q' && only(after(word, 1), DIGITS)))
        return 'Q';
    if (word.length == 2 && only(word, ".-#") && word.text[0] == word.text[1])
        return word.text[0];
    if (is_number(word, &number) && word.text[1] == '.' && number <= 1)
        return '0' + number;
    return is(word, "true") ? '1' : is(word, "false") ? '0' : 0;
}

/* Counts a row's words, and its labels: none, one before the cells, or one at each end. */
static int count_labels(const char *start, const char *end, int width, int *words)
{
    Word word, first = {start, 0}, last = first;
    int numeric = 0, queens = 0, blanks = 0, number;

    for (*words = 0; next_word(&start, end, GAPS, &word); last = word) {
        first = ++*words == 1 ? word : first;
        numeric += is_number(word, &number);
        queens += is(word, "Q");
        blanks += word.length == 0 || (word.length == 1 && only(word, "._-"));
    }
    if (*words < 2 || *words == width)
        return 0;
    if (!is_number(first, &number))
        return first.length == 1 && isalpha(first.text[0]) && !only(first, CELLS);
    if (*words == width + 1)
        return 1;
    if (is(first, "1") && blanks == *words - 1) /* the 1 is this row's queen */
        return 0;
    if (numeric + queens == *words && *words > 2) {
        /* Among digits, only a single bar sets a label apart: 1 | 0 0 1 0 */
        const char *gap = first.text + first.length;
        gap += span(gap, end, " ", true);
        return gap < end && *gap == '|' && span(gap + 1, end, "|", false) > 4;
    }
    bool same = first.length == last.length && !memcmp(first.text, last.text, (size_t)first.length);
    return numeric == 1 || (numeric == 2 && same && *words > 2) ? numeric : 0;
}

/* ..Q. or 0010; but 10 is a number, and #10 and 1- are titles. */
static bool is_tight_row(Word word, int width)
{
    const char *end = word.text + word.length;
    bool has_digit = span(word.text, end, DIGITS, false) < word.length;

    if (only(word, DIGITS))
        return word.length > 3 && only(word, CELLS);
    return only(word, CELLS) && (!has_digit || word.length == width || only(word, "0Qq"));
}

static bool read_row(const char *start, const char *end, int width, Ints *cells)
{
    int words, labels = count_labels(start, end, width, &words), digits = 0;
    Word word;

    words -= labels;
    cells->count = 0;
    if (labels > 0)
        next_word(&start, end, GAPS, &word);
    for (int i = 0; i < words && next_word(&start, end, GAPS, &word); i++) {
        bool tight = words == 1 && is_tight_row(word, width);
        if (!tight && (words == 1 || cell_of(word) == 0))
            return false;
        for (int k = 0; k < (tight ? word.length : 1); k++)
            ints_add(cells, tight ? word.text[k] : cell_of(word));
        digits += only(word, DIGITS);
    }
    return cells->count > 0 && !(digits == 2 && words == 2); /* two numbers are a pair */
}

/* 14,200 is one number. */
static bool has_thousands(Word word)
{
    int head = span(word.text, word.text + word.length, DIGITS, true), at = head;

    while (at < word.length && word.text[at] == ',' &&
           span(word.text + at + 1, word.text + word.length, DIGITS, true) == 3)
        at += 4;
    return head >= 1 && head <= 3 && at > head && at == word.length;
}

static PieceKind read_numbers(const char *start, const char *end, Ints *values)
{
    int numbers = 0, squares = 0, row, column;
    Word word, last = {start, 0};

    values->count = 0;
    while (next_word(&start, end, GAPS, &word)) {
        if (is_number(word, &row)) {
            ints_add(values, row);
            numbers++;
            last = word;
        } else if (is_square(word, &row, &column)) {
            ints_add(values, row);
            ints_add(values, column);
            squares++;
        } else if (word.length > 0) {
            return PIECE_PROSE;
        }
    }
    if (squares > 0)
        return numbers == 0 ? PIECE_SQUARES : PIECE_PROSE;
    if (numbers != 1)
        return numbers == 0 ? PIECE_NOTHING : numbers == 2 ? PIECE_PAIRS : PIECE_LIST;
    if (memchr(last.text, ',', (size_t)(end - last.text)) != NULL)
        return PIECE_DAMAGED; /* one item of a list that is broken elsewhere */
    values->count = 0;
    for (int i = 0; i < last.length && isdigit(last.text[i]); i++)
        ints_add(values, last.text[i] - '0');
    return only(last, DIGITS) ? PIECE_NUMBER : PIECE_PROSE;
}

static PieceKind read_data(const char *start, const char *end, int width, Ints *values)
{
    start += span(start, end, " ", true);
    while (end > start && end[-1] == ' ')
        end--;
    Word whole = {start, (int)(end - start)};
    bool has_corner = span(start, end, "+:", false) < whole.length;
    bool has_bar = span(start, end, "|", false) < whole.length;

    if (only(whole, "-=+|: ") && span(start, end, "-=", false) < whole.length &&
        (has_corner || (has_bar && !read_row(start, end, width, values))))
        return PIECE_RULE;
    if (has_thousands(whole))
        return PIECE_PROSE;
    /* A lone Q among commas is a row whose empty cells cannot be counted. */
    if (read_row(start, end, width, values))
        return values->count == 1 && span(start, end, ",;", false) < whole.length ? PIECE_DAMAGED
                                                                                  : PIECE_ROW;
    return read_numbers(start, end, values);
}

/* "column 3 row 8", "Row 3 -> Col 8" or "Queen 3: row 8". */
static PieceKind read_named_pairs(const char *start, const char *end, Ints *values)
{
    int pair[3] = {0}, number;
    bool has[3] = {false};
    Word word, before = {start, 0};

    values->count = 0;
    for (; next_word(&start, end, GAPS ":=>#", &word); before = word) {
        int slot = is(before, "row") ? 0 : is(before, "column") || is(before, "col") ? 1 : 2;
        if ((slot < 2 || is(before, "queen")) && is_number(word, &number)) {
            if (slot < 2 && has[slot])
                return PIECE_DAMAGED;
            pair[slot] = number;
            has[slot] = true;
        }
        if (has[0] && has[1]) {
            ints_add(values, pair[0]);
            ints_add(values, pair[1]);
            has[0] = has[1] = has[2] = false;
        }
    }
    if (!has[0] && !has[1])
        return values->count > 0 ? PIECE_PAIRS : PIECE_PROSE;
    ints_add(values, pair[has[0] ? 0 : 2]);
    ints_add(values, pair[has[1] ? 1 : 2]);
    return has[2] && values->count == 2 ? PIECE_PAIRS : PIECE_DAMAGED;
}

static PieceKind read_prose(const char *start, const char *end)
{
    int numbers = 0, others = 0, in_a_row = 0, squares = 0, fillers = 0, queens = 0, unused;
    Word word, before = {start, 0};

    for (; next_word(&start, end, GAPS, &word); before = word) {
        bool numeric = is_number(word, &unused),
             grouped = word.length == 3 && before.length > 0 && word.text[-1] == ',';
        in_a_row = numeric || is(word, "true") || is(word, "false") ? in_a_row + !grouped : 0;
        numbers += numeric && !grouped;
        others += !numeric && span(word.text, word.text + word.length, ":=-#", true) < word.length;
        squares += is_square(word, &unused, &unused);
        fillers += word.length <= 1 && cell_of(word) != 0 && !numeric && !only(word, "Qq=");
        queens += word.length == 1 && only(word, "Qq");
        bool tight_row = word.length >= 4 && only(word, "Q.-_?z") && !only(word, ".-_?z");
        if (in_a_row >= 3 || squares >= 3 || tight_row || (queens > 0 && fillers >= 3))
            return PIECE_DAMAGED;
        if ((is(before, "no") && word.length >= 8 && strncasecmp(word.text, "solution", 8) == 0) ||
            (is(before, "not") && word.length >= 5 && strncasecmp(word.text, "exist", 5) == 0))
            return PIECE_NO_SOLUTION;
    }
    return (numbers >= 3 && numbers > others) || (squares == 2 && others <= 4) ? PIECE_DAMAGED
                                                                               : PIECE_PROSE;
}

/* Finds the end of "Solution 3:", "Enter N?", "3." or "The answer is". */
static const char *end_of_label(const char *start, const char *end)
{
    const char *found = start, *at = start;
    Word word;

    for (int i = 0; next_word(&at, end, " ", &word); i++) {
        bool numbers_it = i == 0 && word.length > 1 && (word.text[0] == '#' || at[-1] == '.') &&
                          isdigit(word.text[word.text[0] == '#']);
        if (numbers_it || is(word, "is") || is(word, "are") || is(word, "at"))
            found = at;
        for (int k = 0; k < word.length; k++) {
            bool asks = word.text[k] == '?' && k > 0 && isalpha(word.text[k - 1]);
            if (asks || strchr(":=>", word.text[k]) != NULL)
                found = word.text + k + 1;
        }
    }
    return found;
}

PieceKind piece_read(const char *start, const char *end, int width, Ints *values)
{
    const char *data = end_of_label(start, end);
    PieceKind kind = read_data(start, end, width, values);

    /* In "3. 2 4 1 3" the 3 is a label, but in "2. 4. 1. 3." every number has a point. */
    bool has_index =
        kind == PIECE_LIST && data > start && span(data, end, ".", false) >= end - data - 1;
    if (kind != PIECE_PROSE && !has_index)
        return kind;
    kind = read_named_pairs(start, end, values);
    if (kind == PIECE_PAIRS)
        return kind;

    PieceKind label = read_prose(start, data);
    PieceKind rest = data > start ? read_data(data, end, width, values) : PIECE_PROSE;
    bool is_numbered = data - start >= 2 && data[-1] == ':' && isdigit(data[-2]);
    if (rest == PIECE_NUMBER ? is_numbered && values->count >= 4
                             : rest > PIECE_RULE && values->count > 1)
        return label == PIECE_DAMAGED ? label : rest;
    /* "Row 1:" may introduce a row in brackets. */
    bool introduces_row = rest == PIECE_NOTHING && is_numbered;
    return kind == PIECE_DAMAGED && !introduces_row ? kind : read_prose(start, end);
}
