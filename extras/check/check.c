#include "check/check.h"

#include "check/reader.h"
#include "cli/terminal.h"

#include <stdlib.h>

static void write_verdict(Verdict verdict, size_t boards, Demands demands, FILE *out)
{
    if (verdict.wrong_boards > 0 && boards > 1)
        fprintf(out, ": WRONG: %zu of the %zu boards.\n", verdict.wrong_boards, boards);
    else if (verdict.is_wrong)
        fputs(": WRONG.\n", out);
    else
        fputs(demands.complete ? ": right, and complete.\n" : ": right.\n", out);
}

int check_text(const char *name, const char *bytes, size_t length, const Notation *only,
               Demands demands, Doubt *doubt, FILE *out)
{
    Reading reading = reader_read(bytes, length, only);
    Verdict verdict = {.doubt = reading.doubt};
    char *faults = NULL;
    size_t faults_length;
    FILE *held = report_if_null(open_memstream(&faults, &faults_length));

    if (verdict.doubt.text[0] == '\0')
        verdict =
            judge_boards(reading.boards, reading.count, reading.no_solution_line, demands, held);
    fclose(held);
    *doubt = verdict.doubt;
    if (doubt->text[0] == '\0') {
        terminal_write_text(out, name);
        fputs(": ", out);
        reading_describe(&reading, out);
        fputs(faults, out);
        terminal_write_text(out, name);
        write_verdict(verdict, reading.count, demands, out);
    }
    free(faults);
    reading_free(&reading);
    if (doubt->text[0] != '\0')
        return STATUS_TROUBLE;
    return verdict.is_wrong ? STATUS_NO : STATUS_YES;
}
