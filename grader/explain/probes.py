"""Rules for one message to one queen, beside a spy. The first row that fits is believed."""
from functools import partial
from typing import Callable, NamedTuple

from behaviour import Case, notes

from .inquiry import Finding, Inquiry
from .squares import describe_rule


class Rule(NamedTuple):
    code: str
    messages: str  # that it is for
    fits: Callable[[Case], object]
    headline: str  # these two are formatted with the case as c
    advice: str = ""


def words_of(text: str) -> list[str]:
    return [word for word in text.split() if not word.lstrip("-").isdigit()]


ANY, SEARCH = "canAttack print advance findSolution", "advance findSolution"

# These fit even if the run has ended in a fault.
SIGNS = [
    Rule("past-neighbor", ANY, lambda c: c.misuses_the_spy and c.peeks,
         "She sends a message past her neighbor.",
         "She reads her neighbor's fields{c.seen[peek_place]}, and sends a message to a queen "
         "further left. She may send messages only to herself and to her own neighbor."),
    Rule("guard-answer", ANY, lambda c: c.probe.is_alone and "fault" not in c.seen,
         "The guard in {c.selector} gives the wrong answer, or stands in the wrong place.",
         "A guard skips only the message to the neighbor. In its place, use the answer that the "
         "sentinel would give, and then go on with the rest of the method."),
    Rule("wrong-square", ANY, lambda c: c.wrong_square,
         "She asks her neighbor about the wrong square.",
         "She asked about row {c.wrong_square[0]}, column {c.wrong_square[1]}. Check both "
         "arguments. The row comes first."),
    Rule("asks-herself", SEARCH, lambda c: notes(c.seen, "self", "canAttack") and not c.asks,
         "She sends canAttack to herself, and not to her neighbor.",
         "A queen always attacks her own square. Only the queens on her left can say if it is "
         "safe."),
    Rule("leaves-row", SEARCH, lambda c: c.leaves_her_only_row,
         "She must not leave row {c.wanted[from]}.",
         "She has no next row. So she acts as a queen does in the last row, but does not move."),
    Rule("off-board", SEARCH, lambda c: c.rows_off_the_board,
         "She went off the board, to row {c.rows_off_the_board[0]}.",
         "Rows go from 1 to self->size, which is {c.probe.size} here."),
    Rule("never-moves", SEARCH,
         lambda c: c.seen.get("fault") == "recursion"
         and notes(c.seen)
         and all(note.to != "move" for note in notes(c.seen)[-8:]),
         "Runaway recursion: she is sent advance, and never moves."),
    Rule("peeks", ANY, lambda c: c.peeks,
         "She reads her neighbor's fields, or writes them, where she should send a message.",
         "That happens{c.seen[peek_place]}. A neighbor may be of any class, so do not use "
         "the neighbor's fields: ask with a message."),
]

OUTCOMES = [
    Rule("question-moves", "canAttack", lambda c: c.row != c.wanted["row"] or c.pushes,
         "canAttack moves a queen.",
         "canAttack only answers a question. It must not change anything."),
    Rule("never-asks", "canAttack", lambda c: c.right_asks and c.probe.attacked and not c.asks,
         "She never asks her neighbor.",
         "canAttack must also say whether any queen on her left attacks the square."),
    Rule("ignores-answer", "canAttack",
         lambda c: c.right_asks and c.probe.attacked and c.answer != c.asks[-1].result,
         "She ignores her neighbor's answer, or reverses it.",
         "Return the neighbor's answer unchanged."),
    Rule("attack-rule", "canAttack", lambda c: True, "A wrong attack rule{rule}."),
    Rule("never-prints-on", "print", lambda c: c.text.count("spy\n") < c.right_text.count("spy\n"),
         "She never asks her neighbor to print to `out`."),
    Rule("prints-on-twice", "print", lambda c: c.text.count("spy\n") > c.right_text.count("spy\n"),
         "Her neighbor is sent print twice.",
         "Super sends it too, if you call that."),
    Rule("stands-still", "advance",
         lambda c: c.answer and not c.pushes and not notes(c.seen, "move") and not c.ends_rightly
         and not notes(c.seen, "neighbor", "findSolution"),
         "advance answers true, but every queen is still where she was.",
         "True means that there is a new solution, so she or a queen on her left must move. Check "
         "too that no later line moves her back."),
    Rule("never-pushes", SEARCH,
         lambda c: c.right_pushes and not c.pushes and (not c.answer or c.asks or not c.right_asks),
         "She never asks her neighbor to advance.",
         "When she has no other row to move to, she must send advance to her neighbor."),
    Rule("pushes-too-soon", SEARCH,
         lambda c: len(c.pushes) > len(c.right_pushes)
         and all(each.result for each in c.pushes[:-1]),
         "She sends advance to her neighbor too soon, or too often.",
         "Send it only when she has tried every row that she may stand in, and only once. A "
         "queen's last row is self->size."),
    Rule("ignores-own", SEARCH,
         lambda c: c.answer and not c.wanted["answer"] and c.last_own_refusal,
         "She ignores the answer of her own {c.last_own_refusal}.",
         "If that answers false, this method must return false too."),
    Rule("ignores-refusal", SEARCH,
         lambda c: any(each.result is False for each in c.pushes)
         and (c.answer or len(c.pushes) > len(c.right_pushes)),
         "She ignores her neighbor's refusal to advance.",
         "If her neighbor answers false to advance, she must return false too."),
    Rule("gives-up", SEARCH,
         lambda c: not c.answer and (c.wanted["answer"] or len(c.pushes) < len(c.right_pushes)),
         "She gives up too soon.",
         "She may answer false only when her neighbor cannot advance. Until then she must go on, "
         "and answer true at the first safe square."),
    Rule("no-restart", SEARCH, lambda c: c.pushes and c.restart(c.seen) != c.right_restart,
         "She does not go back to row {c.right_restart} after her neighbor advances.",
         "Her neighbor has moved, so rows that were attacked may now be safe."),
    Rule("never-checks", SEARCH,
         lambda c: c.answer and not c.ends_rightly and c.row not in c.rows_asked,
         "She never asks her neighbor whether her square is safe."),
    Rule("stays-attacked", SEARCH, lambda c: c.answer and c.asks and c.asks[-1].result,
         "She stays on a square that her neighbor attacks."),
    Rule("skips-row", SEARCH, lambda c: c.answer and c.wanted["row"] not in [c.row, *c.rows_asked],
         "She never tries row {c.wanted[row]}, which is safe."),
    Rule("wrong-row", SEARCH, lambda c: not c.ends_rightly, "She ends in the wrong row."),
    Rule("prints-to-stdout", ANY,
         lambda c: c.seen.get("stdout") and len(c.text) < len(c.right_text),
         "She prints to stdout, not to `out`.",
         "Use fprintf(out, ...)."),
    Rule("line-order", ANY,
         lambda c: sorted(c.text.split("\n")) == sorted(c.right_text.split("\n")),
         "Her lines come in the wrong order."),
    Rule("spacing", ANY, lambda c: c.text.split() == c.right_text.split(),
         "Her spaces or line breaks differ from the task's.",
         "Every space counts. \\n stands for the end of a line."),
    Rule("line-count", ANY, lambda c: c.text.count("\n") != c.right_text.count("\n"),
         "She prints the wrong number of lines."),
    Rule("wrong-number", ANY, lambda c: words_of(c.text) == words_of(c.right_text),
         "She prints the wrong number.",
         "Check which field you print, the value that it starts with, and each line that should "
         "change it."),
    Rule("wrong-text", ANY, lambda c: True, "She prints the wrong thing."),
]


def first_code(case: Case) -> str:
    rules = SIGNS if "fault" in case.seen else SIGNS + OUTCOMES
    return next((rule.code for rule in rules if case.selector in rule.messages and rule.fits(case)),
                "")


def apply(rule: Rule, inquiry: Inquiry) -> Finding:
    case, alike = inquiry.case, inquiry.difference.alike if inquiry.difference else []
    if case is None or first_code(case) != rule.code:
        return None
    same = [each for each in alike if rule.code == "attack-rule" == first_code(each)]
    return rule.headline.format(c=case, rule=describe_rule(same)), rule.advice.format(c=case)


RULES = {rule.code: partial(apply, rule) for rule in SIGNS + OUTCOMES}
