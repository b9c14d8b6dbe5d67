/* libFuzzer's entry: any bytes get a verdict, and only printable text comes out. */
#include "base/tools/report.h"
#include "base/utf8.h"
#include "check/check.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void demand_printable(const char *text)
{
    for (; *text != '\0'; text++) {
        uint32_t character;
        int length = utf8_decode(text, strlen(text), &character);
        if (length == 0 || (*text != '\n' && character < ' ') ||
            (character > '~' && character < 0xA0))
            abort();
        text += length - 1;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const Demands demands[] = {{0, false}, {4, true}, {8, false}};
    const Notation *only = length % 5 == 0 ? notations[length % NOTATIONS] : NULL;
    Doubt doubt = {0};
    char *said = NULL;
    size_t said_length;
    FILE *out = report_if_null(open_memstream(&said, &said_length));
    Text text = text_simplify(memcpy(report_if_null(malloc(length + 1)), bytes, length), length);

    check_text("input", &text, only, demands[length % 3], &doubt, out);
    free(text.plain);
    free(text.symbols);
    fclose(out);
    demand_printable(said);
    demand_printable(doubt.text);
    free(said);
    return 0;
}
