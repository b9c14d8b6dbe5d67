/* usage: grader EXERCISE VERDICT-FILE
 * Linked with one student's class. Check runs each stage in a process of its own, with a time
 * limit. The verdict is the line "pass" and the results, or "fail" and scene_explain's text. */
#include "class/guard.h"
#include "queen.h"
#include "scene.h"
#include "spy.h"
#include "stages.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

enum { SECONDS_PER_STAGE = 3 };

static void (*const stages[])(const Exercise *) = {stage_objects, stage_real_messages,
                                                   stage_all_messages, stage_searches};
static const Exercise *exercise;
static size_t stage;

/* The grader's copy of the lesson is compiled with -finstrument-functions, which calls this on
 * entry to each method, by whatever route it was reached. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
void __cyg_profile_func_enter(void *function, void *caller)
{
    uintptr_t entered = (uintptr_t)function;
    bool is_canAttack =
        entered == (uintptr_t)Queen_canAttack || entered == (uintptr_t)NullPtrQueen_canAttack;
    bool is_advance =
        entered == (uintptr_t)Queen_advance || entered == (uintptr_t)NullPtrQueen_advance;

    (void)caller;
    if ((is_canAttack && exercise->own_canAttack) || (is_advance && exercise->own_advance))
        scene_fail("That is the inherited method; this exercise is to write your own.",
                   "the lesson's %s ran", is_advance ? "advance" : "canAttack");
}

void __cyg_profile_func_exit(void *function, void *caller)
{
    (void)function, (void)caller;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static int run_stage(int argc, char **argv)
{
    (void)argc, (void)argv;
    stages[stage](exercise);
    return 0;
}

static void explain_crash(const char *what_happened)
{
    spy_explain_crash(guard_fault_address());
    scene_fail("A crash.", "no answer. Your class %s", what_happened);
}

START_TEST(the_stage_passes)
{
    guard_run(run_stage, 0, NULL, explain_crash);
    grader_scene->finished = true;
}
END_TEST

/* Returns false after writing the explanation. */
static bool check_stage(FILE *verdict)
{
    Suite *suite = suite_create(exercise->name);
    TCase *test = tcase_create("stage");
    SRunner *runner = srunner_create(suite);

    tcase_add_test(test, the_stage_passes);
    tcase_set_timeout(test, SECONDS_PER_STAGE);
    suite_add_tcase(suite, test);
    grader_scene->finished = grader_scene->needs_all = false;
    grader_scene->message = 0;
    srunner_set_fork_status(runner, CK_FORK);
    srunner_run_all(runner, CK_SILENT);

    TestResult **results = srunner_results(runner);
    const char *failure = tr_msg(results[0]);
    bool passed = tr_rtype(results[0]) == CK_PASS && grader_scene->finished;
    if (strstr(failure, "timeout expired") != NULL)
        failure = "An endless loop.\nno answer in the time allowed. What should end the loop?";
    else if (tr_rtype(results[0]) != CK_FAILURE || strchr(failure, '\n') == NULL)
        failure = "Your class ends the program.\nan exit. A method answers by returning.";
    if (!passed) {
        fputs("fail\n", verdict);
        scene_explain(failure, verdict);
    }
    free(results);
    srunner_free(runner);
    return passed;
}

int main(int argc, char **argv)
{
    exercise = argc == 3 ? exercise_named(argv[1]) : NULL;
    FILE *verdict = exercise != NULL ? fopen(argv[2], "w") : NULL;
    bool passed = true;

    if (verdict == NULL) {
        fputs("usage: grader EXERCISE VERDICT-FILE\n", stderr);
        return STATUS_TROUBLE;
    }
    scene_share();
    for (stage = 0; passed && stage < sizeof stages / sizeof *stages; stage++)
        passed = check_stage(verdict);
    if (passed)
        fprintf(verdict, "pass\n%s\n", grader_scene->results);
    return fclose(verdict) != 0 ? STATUS_TROUBLE : passed ? STATUS_YES : STATUS_NO;
}
