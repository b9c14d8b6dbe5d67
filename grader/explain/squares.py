"""Says how a class's rule of attack differs from the answer's, as kinds of square."""
from behaviour import Case, Probe

OTHER = "elsewhere"


def direction(probe: Probe, row: int) -> str:
    rows, columns = probe.square_row - row, probe.square_column - probe.column
    if rows == 0:
        return "on her row"
    if abs(rows) == columns:
        return "on her diagonal " + ("towards row 1" if rows < 0 else "away from row 1")
    if abs(rows) * columns == 2:
        return (
            f"a knight's move away ({abs(rows)} {'up' if rows < 0 else 'down'}, {columns} across)")
    return OTHER


def listed(directions: set[str]) -> str:
    diagonals = {each for each in directions if "diagonal" in each}
    jumps = {each for each in directions if "knight" in each}
    if len(diagonals) == 2:
        directions = directions - diagonals | {"on both her diagonals"}
    if len(jumps) == 4:
        directions = directions - jumps | {"a knight's move away"}
    elif jumps:
        kinds = " or ".join(sorted(each.partition("away ")[2] for each in jumps))
        directions = directions - jumps | {f"a knight's move away {kinds}"}
    return ", and ".join(sorted(directions, key=lambda each: (each == OTHER, each)))


def describe_rule(cases: list[Case]) -> str:
    """`cases` are the wrong answers to canAttack."""
    missed, added = (
        {
            direction(case.probe, case.wanted["from"])
            for case in cases
            if not case.probe.attacked and case.wanted["answer"] == answer
        }
        for answer in (True, False)
    )
    parts = [f"misses squares {listed(missed)}"] if missed else []
    parts += [f"wrongly attacks squares {listed(added)}"] if added else []
    return f": she {'; she '.join(parts)}" if parts else ""
