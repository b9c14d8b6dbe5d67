#ifndef TESTS_SUITES_H
#define TESTS_SUITES_H

#include <check.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

void add_contract_tests(TCase *tests);
void add_chain_tests(TCase *tests);
void add_counter_tests(TCase *tests);
void add_engine_tests(TCase *tests);

#endif
