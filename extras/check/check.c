#include "check/check.h"

#include "base/tools/terminal.h"
#include "check/reader.h"

#include <stdlib.h>

static void write_verdict(const Judge *judge, FILE *out)
{
    if (judge->wrong_boards > 0 && judge->boards > 1)
        fprintf(out, ": WRONG: %zu of the %zu boards.\n", judge->wrong_boards, judge->boards);
    else if (judge->is_wrong)
        fputs(": WRONG.\n", out);
    else
        fputs(judge->demands.complete ? ": right, and complete.\n" : ": right.\n", out);
}

static void pass_to_judge(void *judge, const Board *board)
{
    judge_board(judge, board);
}

int check_text(const char *name, const Text *text, const Notation *only, Demands demands,
               Doubt *doubt, FILE *out)
{
    char *faults = NULL;
    size_t faults_length;
    Judge judge = {demands, .out = report_if_null(open_memstream(&faults, &faults_length))};
    Reading reading = reader_read(text, only, pass_to_judge, &judge);

    judge_finish(&judge, reading.no_solution_line);
    fclose(judge.out);
    *doubt = reading.doubt.text[0] != '\0' ? reading.doubt : judge.doubt;
    if (doubt->text[0] == '\0') {
        terminal_write_text(out, name);
        fputs(": ", out);
        reading_describe(&reading, out);
        fputs(faults, out);
        terminal_write_text(out, name);
        write_verdict(&judge, out);
    }
    free(faults);
    if (doubt->text[0] != '\0')
        return STATUS_TROUBLE;
    return judge.is_wrong ? STATUS_NO : STATUS_YES;
}
