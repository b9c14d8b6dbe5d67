#include "contracts.h"

#include "scene.h"

#include <string.h>

#define NEVER_ASKS "She never asks her neighbor."
#define EVERY_ROW (~0U)

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static void begin(const Probe *probe)
{
    scene_begin(probe->size, "%s", selector_name(probe->selector));
    if (probe->selector == CAN_ATTACK) {
        SCENE_ADD(sent, "(%d,%d)", probe->question.row, probe->question.column);
        grader_scene->queen = probe->square;
        grader_scene->question = probe->question;
    }
    SCENE_ADD(sent, " to Q%d, who stands in row %d of %d", probe->square.column, probe->square.row,
              probe->size);
}

static void check_canAttack(const Exercise *exercise, const Probe *probe, bool neighbor_attacks)
{
    Piece piece = exercise_piece(exercise, probe->square.column);
    const char *attack = piece_attack(piece, probe->square, probe->question);

    begin(probe);
    SCENE_ADD(neighbor, "a spy who answers %s", truth(neighbor_attacks));
    if (attack != NULL)
        SCENE_ADD(expected, "true, since the square is %s", attack);
    else
        SCENE_ADD(expected, "%s, her neighbor's answer, since %s does not attack that square",
                  truth(neighbor_attacks), piece_name(piece));

    Outcome outcome = spy_on(probe, (Script){.attacked = neighbor_attacks ? EVERY_ROW : 0});
    bool asked = outcome.heard.to_neighbor[CAN_ATTACK] > 0;
    if (outcome.row != probe->square.row || outcome.heard.to_neighbor[ADVANCE] > 0)
        scene_fail("canAttack moves a queen.", "a move. canAttack is only a question.");
    if (attack != NULL ? !outcome.answer : outcome.answer && !neighbor_attacks)
        scene_fail("A wrong attack rule.", "%s", truth(outcome.answer));
    if (attack == NULL && !asked)
        scene_fail(NEVER_ASKS, "%s, without asking. She answers for everyone on her left too.",
                   truth(outcome.answer));
    if (attack == NULL && outcome.answer != neighbor_attacks)
        scene_fail("She ignores her neighbor's answer.", "%s", truth(outcome.answer));
}

typedef struct Forecast {
    bool answer;
    int row;
    int advances; /* sent to the neighbor */
} Forecast;

static Forecast forecast(const Exercise *exercise, const Probe *probe, Script script)
{
    int column = probe->square.column;
    Forecast result = {.row = probe->square.row};
    bool must_move = probe->selector == ADVANCE;

    while (must_move || (script.attacked >> result.row & 1)) {
        must_move = false;
        if (result.row++ < exercise_last_row(exercise, column, probe->size))
            continue;
        if (++result.advances > script.can_advance)
            return result;
        script.attacked = script.attacked_later;
        result.row = exercise_first_row(exercise, column);
    }
    result.answer = true;
    return result;
}

static void describe_rows(unsigned rows)
{
    int lowest = 0;

    while (rows != 0 && (rows >> lowest & 1) == 0)
        lowest++;
    if (rows == 0 || rows == EVERY_ROW)
        SCENE_ADD(neighbor, "%s row", rows == 0 ? "no" : "every");
    else
        SCENE_ADD(neighbor, "only row %d", lowest);
}

static void describe_search(Script script, Forecast expected)
{
    SCENE_ADD(neighbor, "a spy who attacks ");
    describe_rows(script.attacked);
    SCENE_ADD(neighbor,
              script.can_advance ? ", can advance once, and then attacks " : " and cannot advance");
    if (script.can_advance)
        describe_rows(script.attacked_later);
    if (expected.answer)
        SCENE_ADD(expected, "true, standing in row %d", expected.row);
    else
        SCENE_ADD(expected, "false");
    if (expected.advances > 0)
        SCENE_ADD(expected, ", after sending advance to her neighbor");
}

static const char *search_mistake(const Exercise *exercise, const Probe *probe, Forecast expected,
                                  const Outcome *outcome)
{
    const int *to_neighbor = outcome->heard.to_neighbor;
    bool held = probe->square.column == exercise->held.column;

    if (held && outcome->row != probe->square.row)
        return "The fixed queen moves.";
    if (expected.advances > 0 && to_neighbor[ADVANCE] == 0)
        return NEVER_ASKS;
    if (expected.answer && expected.advances > 0 && !held && outcome->row >= probe->square.row &&
        outcome->row != expected.row && to_neighbor[CAN_ATTACK] > 0)
        return "She does not go back to row 1 after her neighbor advances.";
    if (to_neighbor[ADVANCE] > expected.advances)
        return "She sends advance to her neighbor when she should not.";
    if (!expected.answer)
        return outcome->answer ? "She ignores her neighbor's refusal to advance." : NULL;
    if (outcome->answer && to_neighbor[CAN_ATTACK] == 0)
        return "She never asks her neighbor whether her square is safe.";
    if (!outcome->answer)
        return "She gives up, though there is a safe square.";
    if (outcome->row != expected.row)
        return "She ends in the wrong row.";
    if (exercise->own_advance && probe->selector == ADVANCE &&
        outcome->heard.to_self[FIND_SOLUTION] == 0)
        return "She does not send herself findSolution through her vtable.";
    return NULL;
}

static void check_search(const Exercise *exercise, const Probe *probe, bool shallow)
{
    int row = probe->square.row;
    bool in_last_row = row == exercise_last_row(exercise, probe->square.column, probe->size);
    const Script scripts[] = {
        {0, 0, true},
        {0, 0, false},
        {1U << (row + (probe->selector == ADVANCE && !in_last_row)), 0, true},
        {EVERY_ROW, 1U << 1, true},
        {EVERY_ROW, 0, false},
        {EVERY_ROW, EVERY_ROW, true},
    };

    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        Forecast expected = forecast(exercise, probe, scripts[i]);
        if (shallow && expected.advances > in_last_row)
            continue;
        begin(probe);
        describe_search(scripts[i], expected);
        Outcome outcome = spy_on(probe, scripts[i]);
        const char *mistake = search_mistake(exercise, probe, expected, &outcome);
        if (mistake != NULL)
            scene_fail(mistake, "%s, standing in row %d", truth(outcome.answer), outcome.row);
    }
}

static void check_print(const Exercise *exercise, const Probe *probe)
{
    char line[64];

    /* Only a queen who is where she started can be sure to have made no move. */
    if (exercise->prints_moves && probe->square.row != 1)
        return;
    snprintf(line, sizeof line, "column %d row %d%s\n", probe->square.column, probe->square.row,
             exercise->prints_moves ? " moves 0" : "");
    begin(probe);
    if (exercise->prints_moves)
        SCENE_ADD(sent, " and has not moved");
    SCENE_ADD(neighbor, "a spy who prints \"spy\"");
    SCENE_ADD(expected, "\"spy\\n%.*s\\n\", written to `out`", (int)strlen(line) - 1, line);

    Outcome outcome = spy_on(probe, (Script){0});
    char shown[2 * sizeof outcome.printed] = "";
    for (const char *next = outcome.printed; *next != '\0'; next++)
        scene_add(shown, sizeof shown, *next == '\n' ? "\\n" : "%c", *next);
    if (outcome.heard.to_neighbor[PRINT] == 0)
        scene_fail(NEVER_ASKS, "\"%s\"", shown);
    if (strncmp(outcome.printed, "spy\n", 4) != 0 || strcmp(outcome.printed + 4, line) != 0)
        scene_fail("She prints the wrong thing.", "\"%s\"", shown);
}

void contract_check(const Exercise *exercise, const Probe *probe, bool shallow)
{
    if (probe->selector == CAN_ATTACK) {
        check_canAttack(exercise, probe, false);
        check_canAttack(exercise, probe, true);
    } else if (probe->selector == PRINT) {
        check_print(exercise, probe);
    } else {
        check_search(exercise, probe, shallow);
    }
}
