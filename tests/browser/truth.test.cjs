// On classes that are wrong, each step's caption and arrows are compared with the jsonl trace.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { atEveryStep, events, folder, open, readArrows } = require("./support.cjs");

const HITS = "(row == self->row || abs(row - self->row) == abs(column - self->column))";
const ASKS = "self->neighbor->vtable->canAttack(self->neighbor, row, column)";
const onHerLeft = (column) => (column > 1 ? `Q${column - 1}` : "sentinel");

function classWith(name, answer, neighbor = "neighbor") {
  const file = path.join(folder, `${name}.c`);
  fs.writeFileSync(file, `#include "queen.h"
    #include <stdlib.h>
    static bool Mine_canAttack(const Queen *self, int row, int column) { return ${answer}; }
    static const QueenVTable table = {"Mine", Queen_findSolution, Queen_advance, Mine_canAttack, Queen_print};
    Queen *make_queen(int column, int size, Queen *neighbor) {
        Queen *queen = malloc(sizeof *queen);
        Queen_init(queen, column, size, ${neighbor});
        queen->vtable = &table;
        return queen;
    }`);
  return file;
}

const CLASSES = [
  { file: classWith("never-asks", HITS) },
  { file: classWith("no-diagonals", `row == self->row || ${ASKS}`) },
  { file: classWith("always-attacks", "true") },
  { file: classWith("turns-the-answer-round", `${HITS} || (self->column == 2 ? !${ASKS} : ${ASKS})`) },
  { file: classWith("drops-the-answer", `${HITS} || (${ASKS} && false)`) },
  { file: classWith("skips-one", `${HITS} || ${ASKS}`, "column > 2 ? neighbor->neighbor : neighbor"),
    neighborOf: (column) => onHerLeft(column > 2 ? 2 : column) },
  { file: "exercises/bug-hunt-1/bug-hunt-1.c", status: 2, neighborOf: () => undefined },
  { file: "exercises/bug-hunt-2/bug-hunt-2.c" },
  { file: "exercises/bug-hunt-3/bug-hunt-3.c" },
  { file: "tests/classes/wrong_vtable.c" },
];

// Each send and answer of the trace, with the board at that moment.
function moments(file) {
  const [rows, stack, found] = [[], [], []];
  for (const event of events("4", file)) {
    if (event.event === "move") rows[event.queen.slice(1) - 1] = event.row;
    if (event.event === "send" && event.from === "main") rows[event.to.slice(1) - 1] ??= 1;
    if (event.event === "send" || event.event === "call") {
      const from = stack.findLast(({ to }) => to)?.to ?? "main";
      found.push({ ...stack[stack.push({ ...event, from }) - 1], rows: [...rows] });
    }
    if (event.event.endsWith("return")) found.push({ ...stack.pop(), isAnswer: true, result: event.result, rows: [...rows] });
  }
  return found;
}

const attacks = (rows, from, row, column) => [0, Math.abs(from - column)].includes(Math.abs(rows[from - 1] - row));
const anyAttacks = (rows, count, row, column) => rows.slice(0, count).some((_, at) => attacks(rows, at + 1, row, column));

function checkClaims(caption, { to = "", row, column, rows, result }) {
  const hers = Number(to.slice(1));
  const attacker = /(she|Q\d) attacks row/.exec(caption)?.[1];

  if (/answers/.test(caption)) assert.match(caption, new RegExp(`with ${result}[.:]`));
  if (attacker) assert.ok(result && attacks(rows, attacker === "she" ? hers : Number(attacker[1]), row, column), caption);
  if (/neither/.test(caption)) assert.ok(!result && !anyAttacks(rows, hers, row, column), caption);
  if (/is safe/.test(caption)) assert.ok(!anyAttacks(rows, hers - 1, rows[hers - 1], hers), caption);
}

function look() {
  const text = (id) => document.getElementById(id).textContent;
  return {
    kind: document.getElementById("caption").className, caption: text("caption"), label: text("flight"),
    rows: document.getElementById("board").getAttribute("aria-label").match(/\d+/g)?.map(Number) ?? [],
    pointers: readArrows("#objects .pointer"), flight: readArrows("#objects .flight")[0],
  };
}

for (const { file, status, neighborOf = onHerLeft } of CLASSES) {
  test(`${path.basename(file)}: no caption or arrow says what did not happen`, async (t) => {
    const seen = await atEveryStep(await open(t, "4", { file, status }), look);
    const expected = moments(file);

    for (const { kind, caption, label, rows, pointers, flight } of seen) {
      assert.deepEqual(pointers, rows.flatMap((_, at) => (neighborOf(at + 1) ? `Q${at + 1}.neighbor ${neighborOf(at + 1)}` : [])));
      if (kind === "join" && rows.length > 0) assert.ok(caption.endsWith(` ${neighborOf(rows.length) ?? "NULL"}.`), caption);
      if (kind === "solution") {
        assert.equal(caption.startsWith("Solution"), !rows.some((row, at) => anyAttacks(rows, at, row, at + 1)), caption);
      }
      if (kind !== "send" && kind !== "return") continue;
      const moment = expected.shift();
      const target = moment.isAnswer ? moment.from : moment.to;
      assert.deepEqual([kind === "return", label.split(" ")[0], rows], [moment.isAnswer ?? false, `#${moment.id}`, moment.rows]);
      assert.equal(flight, moment.to && `to ${target === "main" ? undefined : target}`);
      checkClaims(caption, moment);
    }
    assert.deepEqual(expected, []);
  });
}

test("an answer that the board does not bear out is given no meaning", async (t) => {
  const page = await open(t, "4", { file: CLASSES[0].file, hash: "#14+1" });
  assert.equal(await page.textContent("#caption"), "Q2 answers Q3 with false.");
});
