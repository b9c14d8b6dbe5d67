/* To debug one group: CK_FORK=no CK_RUN_CASE=contracts gdb build/unit-tests */
#include "suites.h"

#include <stdlib.h>

static void add_group(Suite *suite, const char *name, void (*add_tests)(TCase *tests))
{
    TCase *tests = tcase_create(name);

    tcase_set_timeout(tests, 300); /* against a hang only; speed is for `make bench` */
    add_tests(tests);
    suite_add_tcase(suite, tests);
}

int main(void)
{
    Suite *suite = suite_create("eight-queens");

    add_group(suite, "contracts", add_contract_tests);
    add_group(suite, "chains", add_chain_tests);
    add_group(suite, "engines", add_engine_tests);
    add_group(suite, "counter", add_counter_tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
