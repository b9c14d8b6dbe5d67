"""The checks of opaque: what a user of the header can and cannot do."""
from demanding import Mistake, Program, Run, program_check, quoted, where

FILES = ["opaque.h", "garden.c"]

DECLARES = "the header declares Tank and its functions"
HEADER = '#include "opaque.h"\n'
SIZE = "char room[sizeof(Tank)];\n"
FUNCTIONS = {
    "tank_new": "Tank *{}(int capacity)",
    "tank_free": "void {}(Tank *tank)",
    "tank_fill": "void {}(Tank *tank, int litres)",
    "tank_drain": "int {}(Tank *tank, int litres)",
    "tank_level": "int {}(const Tank *tank)",
}

# The arguments, and the lines that they should print.
GARDENS = {
    "10 +4": ["level 4"],
    "10 +7 +7": ["level 7", "level 10"],
    "10 +9 -4": ["level 9", "got 4", "level 5"],
    "10 +4 -7": ["level 4", "got 4", "level 0"],
    "900 +900 -900 +300 +1": ["level 900", "got 900", "level 0", "level 300", "level 301"],
    "10 -3 +12 -10": ["got 0", "level 0", "level 10", "got 10", "level 0"],
}

# With this main, a wrong line can only be the tank's mistake.
GARDEN = HEADER + """#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv)
{
    Tank *tank = tank_new(atoi(argv[1]));
    fprintf(stderr, "\\nstarts at %d\\n", tank_level(tank));
    for (int at = 2; at < argc; at++) {
        if (*argv[at] == '+')
            tank_fill(tank, atoi(argv[at]));
        else
            printf("got %d\\n", tank_drain(tank, -atoi(argv[at])));
        printf("level %d\\n", tank_level(tank));
    }
    return 0;
}
"""

# Another user, who has two tanks and takes no care.
CARELESS = HEADER + """#include <stdio.h>
int main(void)
{
    Tank *one = tank_new(10), *other = tank_new(3);
    tank_fill(one, 4);
    tank_fill(other, 5);
    printf("\\nlevels %d %d\\n", tank_level(one), tank_level(other));
    int got = tank_drain(one, 7);
    printf("\\ngot %d %d\\n", got, tank_level(one));
    return 0;
}
"""


@program_check(DECLARES)
def declares(program: Program) -> None:
    if not program.compiles(HEADER + "Tank *tank;\n"):
        raise Mistake("A file that includes only opaque.h does not know the name Tank.",
                      advice="The header needs typedef struct Tank Tank;")
    for name, form in FUNCTIONS.items():
        if not program.compiles(f"{HEADER}{form.format('(*pointer)')} = {name};\n"):
            raise Mistake(
                f"opaque.h does not declare {name} as the task has it.",
                {"Expected": form.format(name)},
            )


@program_check("a user's tank->level does not compile", needs=DECLARES)
def hides(program: Program) -> None:
    if program.compiles(HEADER + SIZE):
        raise Mistake("opaque.h shows the fields of a Tank, so any user can change them.",
                      advice="Leave only the typedef there. The struct's braces go in opaque.c.")
    if program.compiles('#include "garden.c"\n' + SIZE):
        raise Mistake(
            "garden.c knows the fields of a Tank.", advice="Only opaque.c may have the struct."
        )
    if not program.compiles(HEADER * 2):
        raise Mistake(
            "opaque.h cannot be included twice.",
            advice="Keep its #ifndef and #endif round all of it.",
        )


@program_check("the class is in opaque.c")
def is_in_its_file(program: Program) -> None:
    functions = program.run("10").facts.functions
    homes = {name: each["place"]["file"] for name, each in functions.items()}
    for name in FUNCTIONS if program.bench.is_watched else []:
        if homes.get(name) != program.bench.file.name:
            raise Mistake(f"{name} is not defined in opaque.c.")
    own = program.bench.file.name
    for name in (name for name in homes if homes[name] == own and name not in FUNCTIONS):
        is_offered = program.compiles(f"{HEADER}__typeof__({name}) *pointer;\n")
        as_static = f'#include "{own}"\nstatic __typeof__({name}) {name};\n'
        if not is_offered and not program.compiles(as_static):
            raise Mistake(f"Your helper {name} is not static, so any file can call it.")


def fault_in_the_tank(done: Run, wanted: list[str]) -> str:
    """From the first line that is wrong."""
    lines = [line for line in done.output.splitlines() if line.startswith(("got ", "level "))]
    wrong = next((at for at, line in enumerate(wanted) if lines[at:at + 1] != [line]), None)
    homes = {name: where(each) for name, each in done.facts.functions.items()}
    if "starts at 0" not in done.errors.splitlines():
        return (f"A new tank's level is not 0. Look at what is stored{homes.get('tank_new', '')}, "
                "and at what tank_level returns.")
    if wrong is None or len(lines) > len(wanted):
        return "The tank prints lines of its own. Send those to stderr."
    if wanted[wrong].startswith("got"):
        limit = ": it must give only what there is" * ("got 7" in lines)
        return f"The wrong amount is returned{homes.get('tank_drain', '')}{limit}."
    if wrong > 0 and wanted[wrong - 1].startswith("got"):
        return f"The level is wrong after draining. Look at the code{homes.get('tank_drain', '')}."
    if wrong > 0:
        return (f"The level is wrong after filling. Look at the code{homes.get('tank_fill', '')}: "
                "it must add the water, and stay within the capacity.")
    return (f"The level is wrong after the first call of tank_fill. Look at the code"
            f"{homes.get('tank_fill', '')}, and check that tank_new stores the capacity.")


def calls_in_main(done: Run) -> str:
    """The first call from each place, with its numbers."""
    return "; ".join(
        f"{call['callee']}({', '.join(['tank', *map(str, call.get('numbers', []))])}) at line "
        f"{call['place']['line']}" for call in done.facts.mine("call")
        if call["callee"] in ("tank_fill", "tank_drain") and call["place"]["file"] == "garden.c")


@program_check("the level stays within the tank")
def keeps_its_promise(program: Program) -> None:
    for arguments, lines in GARDENS.items():
        done = program.run(*arguments.split())
        if done.output.splitlines() == lines:
            continue
        fields = {"Expected": quoted("\n".join(lines) + "\n"), "Got": quoted(done.output)}
        alone = program.under(GARDEN).run(*arguments.split())
        if alone.output.splitlines() != lines:
            raise Mistake(fault_in_the_tank(alone, lines), fields)
        raise Mistake("Your tank is right. The mistake is in main, in garden.c.",
                      {**fields, "Calls": calls_in_main(done)},
                      "For a negative argument, main calls tank_drain once, with a positive "
                      "number, and prints what it returns. Then it prints tank_level.")


@program_check("it does so for any user, and for two tanks")
def serves_any_user(program: Program) -> None:
    lines = program.under(CARELESS).run().output.splitlines()
    if "levels 4 3" not in lines:
        raise Mistake("Two tanks do not each keep their own level, within their own capacity.",
                      {"Sent": "4 litres to a tank for 10, and 5 litres to a tank for 3",
                       "Shared": ", ".join(f"the variable `{name}`"
                                           for name in program.bench.variables())},
                      "Each tank needs a block of its own, which holds its level and its capacity. "
                      "tank_fill must keep the limit itself.")
    if "got 4 0" not in lines:
        raise Mistake("tank_drain lets a user take more than there is.",
                      advice="The class must keep the limit itself, and not leave that to main.")
