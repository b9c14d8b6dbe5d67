// The page of a program that has its own main.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { atEveryStep, events, folder, goTo, open, readArrows, texts } = require("./support.cjs");

const [SHOP, TREE, FAULTY] = ["docs/examples/shop", "tests/programs/tree.c", "tests/programs/faulty.c"];
const PROJECTOR = { width: 1280, height: 720 };

function readSend() {
  const text = (selector) => document.querySelector(selector)?.textContent;
  const fields = [...document.querySelectorAll("#fields .field")].map((field) => [...field.children].map((part) => part.textContent));
  return text("#caption.send") && {
    position: text("#position").split(" ")[1], to: text("#object-name"), struct: text("#object-struct"),
    method: text("#source-name").split(",")[0], line: parseInt(document.querySelector("#sender .line").dataset.line),
    fields: Object.fromEntries(fields),
  };
}

for (const [file, options] of [[SHOP, ""], [TREE, "-- 3 2"], ["tests/programs/designs.c", ""], ["exercises/solutions/knights-tour.c", "--limit 150 -- 5"]]) {
  test(`${file}: each message shows the trace's receiver, fields, method and line`, async (t) => {
    const seen = (await atEveryStep(await open(t, options, { file }), readSend)).filter(Boolean);
    const sends = events(options, file).filter(({ event }) => event === "send");

    assert.deepEqual(seen.map(({ position, to, method, line }) => [position, to, method, line]),
      sends.map(({ id, to, method, line }) => [`#${id}`, to, method, line]));
    for (const [at, { fields }] of sends.entries()) {
      const whole = Object.entries(fields).filter(([name, value]) => Number.isInteger(value) && name !== "letter");
      for (const [name, value] of whole) assert.equal(seen[at].fields[name], `${value}`);
    }
  });
}

test("objects appear, keep their places and fade, and the output comes as it is printed", async (t) => {
  const page = await open(t, "", { file: SHOP });
  const seen = await atEveryStep(page, () => ({
    caption: document.getElementById("caption").textContent, output: document.getElementById("output").textContent,
    alive: document.querySelectorAll("#objects .object:not(.gone)").length,
    places: [...document.querySelectorAll("#objects .frame")].map((frame) =>
      `${frame.parentNode.dataset.name} ${frame.getAttribute("x")} ${frame.getAttribute("y")}`),
  }));
  assert.equal(seen.map(({ alive }) => alive).join("").replace(/(.)\1+/g, "$1"), "0123210");
  assert.equal(new Set(seen.flatMap(({ places }) => places)).size, 3);
  assert.equal(seen.at(-1).places.length, 3);
  assert.equal(seen.find(({ output }) => output === "total 17\n").caption, "main sends destroy to Box1, and Box_destroy runs.");
  assert.equal(seen.at(-1).caption, "The program ends with status 0, after 8 messages.");
});

test("a message travels along a pointer, with its arguments, and comes back with its answer", async (t) => {
  const page = await open(t, "", { file: SHOP, hash: "#2" });
  assert.deepEqual(await page.evaluate(readArrows, "#objects .pointer, #objects .flight"),
    ["Box1.first Book1", "Box1.second Book2", "to Book1"]);
  assert.equal(await page.textContent("#arguments"), "amount = 3");
  await page.keyboard.press("m");
  assert.deepEqual(await texts(page, "#caption, #fields .changed"), ["Book1.price goes from 8 to 5.", "price5"]);
  await goTo(page, "#4+1");
  assert.deepEqual(await texts(page, "#caption, #answer"), ["Book1 answers Box1's price with 5.", "answers 5"]);
});

test("a new object's fields are not known until the lines that set them have run", async (t) => {
  const page = await open(t, "-- 2 1", { file: TREE, hash: "#0+1" });
  assert.deepEqual(await texts(page, "#caption, #fields span"), ["Fork1 is made on the heap.", "?", "?", "?"]);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent("#caption"), "Fork1.vtable becomes Fork_vtable.");
});

test("a wrong cast is a step", async (t) => {
  const seen = await atEveryStep(await open(t, "", { file: "tests/programs/designs.c" }),
    () => document.querySelector("#caption.cast")?.textContent);
  assert.deepEqual(seen.filter(Boolean), ["A pointer to Hidden2 is taken as Vec3 * to use its field x, but its struct is Hidden."]);
});

test("a holder on the stack is drawn above her nodes, and a pointer that dangles leads to the freed one", async (t) => {
  const file = path.join(folder, "holder.c");
  fs.writeFileSync(file, `#include <stdlib.h>
typedef struct Node { struct Node *parent, *left, *right; } Node;
typedef struct { int (*compare)(int, int); Node *root; } Tree;
static Node *under(Node *parent) { Node *node = calloc(1, sizeof *node); node->parent = parent; return node; }
int main(void) {
    Tree tree = {NULL, under(NULL)};
    tree.root->left = under(tree.root);
    tree.root->right = under(tree.root);
    free(tree.root->right);
    under(tree.root->left);
}`);
  const page = await open(t, "", { file });
  await page.keyboard.press("End");
  const top = async (name) => (await page.locator(`[data-name=${name}]`).boundingBox()).y;
  assert.ok(await top("Tree1") < await top("Node1") && await top("Node1") < await top("Node2"));
  assert.ok((await page.evaluate(readArrows, "#objects .pointer")).includes("Node1.right Node3"));
  assert.equal(await page.getAttribute("#objects .object.gone", "data-name"), "Node3");
});

test("she can read any of her files, and it stays while she steps", async (t) => {
  const page = await open(t, "", { file: SHOP, hash: "#1" });
  await page.selectOption("#file", `${SHOP}/item.h`);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await texts(page, "#source .line"), fs.readFileSync(`${SHOP}/item.h`, "utf8").trimEnd().split("\n"));
  await page.selectOption("#file", `${SHOP}/item.c`);
  assert.match(await page.textContent("#source .current"), /Book_reduce/);
});

test("a method from somewhere else is pointed out", async (t) => {
  const page = await open(t, "", { file: "tests/programs/designs.c", hash: "#5" });
  assert.match(await page.textContent("#caption"), /Button_look runs on Button2, whose own field has Button_passes_on there/);
  const chain = await open(t, "4", { file: "tests/classes/wrong_vtable.c", hash: "#7.1" });
  assert.match(await chain.textContent("#caption"), /_canAttack runs on sentinel, whose own table has Sentinel_canAttack there/);
  assert.equal(await chain.textContent(".passed code"), "Sentinel_canAttack");
});

for (const [fault, line] of [["empty-slot", /table->dim\(lamp\)/], ["follows-null", /self->fault/], ["recurses", /shine/]]) {
  test(`${fault}: the last step has the line, the object and her table`, async (t) => {
    const page = await open(t, `-- ${fault}`, { file: FAULTY, status: 2 });
    await page.keyboard.press("End");
    assert.match(await page.textContent("#source .current"), line);
    assert.deepEqual(await texts(page, "#object-name, #table-name, .empty .slot"), ["Lamp1", "Lamp_table", "dim"]);
  });
}

test("thirty-one objects can be read at 1280x720", async (t) => {
  const page = await open(t, "-- 5 1", { file: TREE, hash: "#12", viewport: PROJECTOR });
  const { type, pane, boxes } = await page.evaluate(() => ({
    type: 14 * document.getElementById("objects").getScreenCTM().a,
    pane: document.getElementById("objects-scroll").getBoundingClientRect().toJSON(),
    boxes: [...document.querySelectorAll("#objects .frame")].map((frame) => frame.getBoundingClientRect().toJSON()),
  }));
  const meet = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  assert.equal(boxes.length, 32); // and one global variable
  assert.ok(type >= 11, `${type}`);
  assert.ok(boxes.every((box) => box.left >= pane.left && box.right <= pane.right && box.bottom <= pane.bottom));
  assert.ok(boxes.every((box) => boxes.filter((other) => meet(box, other)).length === 1));
});

// So many different values also make the recording keep its events with holes.
test("of thousands of objects, those near the message are shown", async (t) => {
  const options = "-- 13 2";
  const page = await open(t, options, { file: TREE, viewport: PROJECTOR });
  const sends = events(options, TREE).filter(({ event }) => event === "send");
  for (const { id, from, to, fields, arguments: { before } } of [sends[1], sends[4000], sends[12000], sends.at(-1)]) {
    await goTo(page, `#${id}`);
    assert.match(await page.textContent("#objects-note"), /^\d\d of 8,192 objects: those near/);
    assert.equal(await page.textContent("#arguments"), `before = ${before}`);
    assert.equal((await page.evaluate(readSend)).fields.seen, fields.seen?.toString());
    assert.ok((await page.evaluate(readArrows, "#objects .pointer")).some((arrow) => new RegExp(`^${from}\\.\\w+ ${to}$`).test(arrow)));
  }
});

test("a phone gets no sideways scrolling", async (t) => {
  const page = await open(t, "-- 5 1", { file: TREE, hash: "#30", viewport: { width: 360, height: 740 } });
  const box = await page.locator(".running .frame").boundingBox();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth) <= 360);
  assert.ok(box.x >= 0 && box.x + box.width <= 360);
});

test("the debugger's line names her program, her arguments and a slot that she added", async (t) => {
  const page = await open(t, "-- 2 1", { file: TREE, hash: "#2" });
  assert.equal(await page.innerText("#gdb"), `In gdb or lldb: make debug PROGRAM=${TREE} ARGS='-- 2 1' then goto-message 2`);
  const chain = await open(t, "4", { file: "exercises/solutions/abstract-piece.c", hash: "#4.1" });
  assert.match(await chain.innerText("#gdb"), / goto-message 4\.1$/);
});
