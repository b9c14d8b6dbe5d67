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

/* Sets `faults` to what is wrong, in words. The caller frees it. */
static Reading read_and_judge(const Text *text, const Notation *only, Judge *judge, char **faults)
{
    size_t length;

    judge->out = report_if_null(open_memstream(faults, &length));
    Reading reading = reader_read(text, only, pass_to_judge, judge);
    judge_finish(judge, reading.no_solution_line);
    fclose(judge->out);
    if (reading.doubt.text[0] == '\0')
        reading.doubt = judge->doubt;
    return reading;
}

/* Passing over the lines of the wrong boards is not another reading of them. */
static bool is_right_as(const Notation *notation, const Text *text, Demands demands,
                        const Reading *first)
{
    Judge judge = {.demands = demands};
    char *faults;
    Reading reading = read_and_judge(text, notation, &judge, &faults);

    free(faults);
    return reading.doubt.text[0] == '\0' && !judge.is_wrong &&
           reading.lines_passed_over <= first->lines_passed_over;
}

static Doubt doubt_from_another_reading(const Text *text, Demands demands, const Judge *judge,
                                        const Reading *reading)
{
    const Notation *taken = notations[judge->wrong_group];
    Doubt doubt = {judge->wrong_line, ""};

    for (int group = 0; group < NOTATIONS && doubt.text[0] == '\0'; group++) {
        const Notation *other = notations[group];
        if (other != taken && reader_offers_at(text, other, doubt.line) &&
            is_right_as(other, text, demands, reading))
            snprintf(doubt.text, sizeof doubt.text,
                     "this is wrong if it is %s, but right if it is %s; say which with --notation "
                     "%s or --notation %s",
                     taken->description, other->description, taken->name, other->name);
    }
    return doubt;
}

int check_text(const char *name, const Text *text, const Notation *only, Demands demands,
               Doubt *doubt, FILE *out)
{
    Judge judge = {.demands = demands};
    char *faults;
    Reading reading = read_and_judge(text, only, &judge, &faults);

    *doubt = reading.doubt;
    if (doubt->text[0] == '\0' && only == NULL && judge.wrong_boards > 0)
        *doubt = doubt_from_another_reading(text, demands, &judge, &reading);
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
