/* Compares lines by their words. Spaces, stops and brackets are ignored, and any number is as good
 * as another. */
#ifndef CHECK_WORDING_H
#define CHECK_WORDING_H

#include "check/token.h"

#define WORDING_IGNORES " \t.,;()[]{}\"'"

/* Is `line` worded as `model` is, for as far as it goes? */
bool wording_begins(Token line, Token model);

bool wording_is_same(Token line, Token model);

/* What follows the line's first colon or question mark. With its input piped in, a solver prints no
 * line break after a prompt. */
Token wording_after_prompt(Token line);

/* Finds the line's first two numbers. Returns how many it has, but at most 3. */
int wording_numbers(Token line, int numbers[2]);

#endif
