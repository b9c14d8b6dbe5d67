#include "watcher/summary/summary.h"

#include "watcher/summary/observations.h"

static void list_site(const Site *site)
{
    static const char *const kinds[] = {
        [WATCH__BY_POINTER] = "send",
        [WATCH__NOT_CALLED] = "not-called",
        [WATCH__ASSIGNS_IN_TEST] = "assigns-in-test",
        [WATCH__LOSES_FRACTION] = "loses-fraction",
    };
    Facts *facts = observations_begin();

    observations_add_place(facts, "place", (Place){site->within, site->line});
    facts_add_name(facts, "slot", site->slot);
    if (kinds[site->way] != NULL && site->within->origin != WATCH__DRIVER)
        observations_end(kinds[site->way]);
}

static void list_function(const Function *function)
{
    Facts *facts = observations_begin();

    observations_add_place(facts, "place", (Place){function, function->first_line});
    facts_add_number(facts, "last_line", function->last_line);
    facts_add_flag(facts, "is_address_taken", function->is_address_taken);
    observations_end("function");
}

Observer summary_start(void)
{
    for (int i = 0; code_function_at(i) != NULL; i++) {
        if (code_is_students(code_function_at(i)))
            list_function(code_function_at(i));
    }
    code_visit_sites(list_site);
    return (Observer){
        .stopped = summary_stop,
        .wants_arguments = true,
        .wants_objects = true,
        .entering = summary_call,
        .follows_all = true,
        .changed = summary_change,
        .freed = summary_free,
        .miscast = summary_cast,
    };
}
