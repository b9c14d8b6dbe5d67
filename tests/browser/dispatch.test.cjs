// The dispatch picture and the source pane tell the truth.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { atEveryStep, events, folder, goTo, make, open, readArrows, texts } = require("./support.cjs");

const ANSWERS = "exercises/solutions";
const classesIn = (place) => fs.readdirSync(place).map((name) => `${place}/${name}`)
  .filter((file) => file.endsWith(".c") && /^Queen \*make_queen/m.test(fs.readFileSync(file, "utf8")));

for (const file of ["", ...[ANSWERS, "docs/examples", "tests/classes"].flatMap(classesIn)]) {
  test(`${file || "the lesson"}: each message shows the trace's class and method`, async (t) => {
    const page = await open(t, "4", { file });
    const seen = await atEveryStep(page, () => {
      const text = (selector) => document.querySelector(selector)?.textContent;
      return /^Message #\d+ /.test(text("#position")) && [
        text("#table-class"), text(".taken .slot"), text(".taken code"),
        text("#source .current").match(/(\w+)\(/)[1],
        text("#sender-name") === "sent by main" || text("#sender").includes(`->${text(".taken .slot")}(`)];
    });
    assert.deepEqual(seen.filter(Boolean), events("4", file).filter(({ event }) => event === "send")
      .map((send) => [send.class, send.message, send.method, send.method, true]));
  });
}

test("a class shares one table, whose slots are inherited or overridden", async (t) => {
  const page = await open(t, "4", { file: `${ANSWERS}/rook.c`, hash: "#13" });
  assert.deepEqual(await page.evaluate(readArrows, "#objects .to-table"),
    ["sentinel Sentinel_vtable", "Q1 Rook_vtable", "Q2 Rook_vtable", "Q3 Rook_vtable"]);
  assert.equal(await page.textContent("#sharers"), "shared by Q1 Q2 Q3");
  assert.deepEqual(await page.locator("#slots small").allTextContents(),
    ["inherited", "inherited", "overridden", "inherited"]);
  const lesson = await open(t, "4", { hash: "#18" });
  assert.equal(await lesson.textContent("#sender-name"), "sent by Queen_canAttack");
  assert.equal(await lesson.textContent("#elsewhere"), "The same line also reaches Sentinel_canAttack.");
});

test("a move inside super is shown in super", async (t) => {
  const page = await open(t, "4", { file: `${ANSWERS}/move-counter.c`, hash: "#5+1" });
  assert.equal(await page.textContent("#source-name"), "Queen_advance, in src/queen.c");
  assert.match(await page.textContent("#source .current"), /self->row\+\+/);
  assert.match(await page.textContent("#source-note"), /MoveCounter_advance is still open.*super/);
});

test("a helper is called a helper", async (t) => {
  const file = path.join(folder, "helped.c");
  fs.writeFileSync(file, fs.readFileSync(`${ANSWERS}/move-counter.c`, "utf8")
    .replace("static bool", "static void count(MoveCounter *self) { self->moves++; }\nstatic bool")
    .replace("((MoveCounter *)self)->moves++", "count((MoveCounter *)self)"));
  const page = await open(t, "4", { file, hash: "#5+0.1" });
  assert.equal(await page.textContent("#source-note"), "MoveCounter_advance is still open. This runs inside it, as a helper.");
});

test("her own field goes up, beside her base's", async (t) => {
  const page = await open(t, "4", { file: `${ANSWERS}/move-counter.c`, hash: "#8+0.1" });
  assert.equal(await page.textContent("#caption"), "Q2.moves goes from 1 to 2.");
  assert.deepEqual(await texts(page, "#fields .changed, #objects .changed"), ["moves 2", "moves2"]);
  assert.deepEqual(await texts(page, "#fields [data-base=Queen] small"), ["vtable", "neighbor", "row", "column", "size"]);
});

test("an added slot reaches two functions, and no word is given where the parent is not known", async (t) => {
  const page = await open(t, "4", { file: `${ANSWERS}/abstract-piece.c` });
  const seen = await atEveryStep(page, () => /^Message #\d+\./.test(document.getElementById("position").textContent) &&
    [".taken", "#source .current"].map((part) => document.querySelector(part).textContent.split("(")[0]).join());
  assert.deepEqual([...new Set(seen.filter(Boolean))], [
    "attacksRook_attacks,static bool Rook_attacks", "attacksChancellor_attacks,static bool Chancellor_attacks"]);
  await goTo(page, "#4");
  assert.equal(await page.textContent(".taken"), "canAttackPiece_canAttack");
});

test("a wrapper points at her inner queen, whose moves are steps", async (t) => {
  const page = await open(t, "4", { file: `${ANSWERS}/decorator.c`, hash: "#22+4" });
  assert.deepEqual(await page.evaluate(readArrows, "#objects .pointer").then((arrows) => arrows.sort()), [
    "Q1'.neighbor sentinel", "Q1.inner Q1'", "Q1.neighbor sentinel", "Q2'.neighbor Q1", "Q2.inner Q2'", "Q2.neighbor Q1"]);
  assert.deepEqual([await page.textContent("#object-name"), (await texts(page, "#fields .field"))[2]], ["Q2'", "row3"]);
  await goTo(page, "#");
  const captions = await atEveryStep(page, () => document.getElementById("caption").textContent, "move");
  assert.deepEqual(captions.filter((caption) => /^Q\d' moves/.test(caption)),
    events("4").filter(({ event }) => event === "move").map(({ queen, row }) => `${queen}' moves to row ${row}.`));
});

test("a list grows, and fades when it is freed", async (t) => {
  const page = await open(t, "4", { file: `${ANSWERS}/history.c` });
  const seen = await atEveryStep(page, () => {
    const list = document.querySelector(`[data-name=${document.querySelector("[data-from='Q3.rows']")?.dataset.to}]`);
    return [...(list?.querySelectorAll("tspan") ?? [])].map((item) => item.textContent).join("").replaceAll("?", "") +
      (list?.matches(".gone") ? " gone" : "");
  });
  const rows = [..."123412341"].map((_, at, all) => all.slice(0, at + 1).join(""));
  assert.deepEqual([...new Set(seen)].filter((each) => each !== "1234 gone"), ["", ...rows, "123412341 gone"]);
});

test("every answer marks its return", async (t) => {
  const seen = await atEveryStep(await open(t, "4 --all"), () =>
    document.querySelector("#caption.return") && document.querySelector("#source .current").textContent);
  assert.equal(seen.filter((line) => /\breturn\b/.test(line)).length, 304);
});

test("a guard is marked however it is spelt", async (t) => {
  const page = await open(t, "4", { file: `${ANSWERS}/null-guard.c`, hash: "#9+1" });
  assert.match(await page.textContent("#source .guard"), /left != NULL/);
});

test("the null test is marked when it runs, and only then", async (t) => {
  const page = await open(t, "4 --null", { hash: "#9+1" });
  assert.match(await page.textContent("#source .current"), /self->neighbor != NULL/);
  assert.equal(await page.textContent("#objects .tested"), "neighbor NULL");
  assert.match(await page.textContent("#caption"), /^Q1 has no neighbor/);
  const attacks = await open(t, "4 --null", { hash: "#3+1" });
  assert.match(await attacks.textContent("#source .current"), /return true/);
  assert.equal(await attacks.locator("#objects .tested, .guard").count(), 0);
});

test("dead code is not shown, and a long comment stays a comment", async (t) => {
  const file = path.join(folder, "twice.c");
  fs.writeFileSync(file, fs.readFileSync(`${ANSWERS}/rook.c`, "utf8")
    .replace("static bool", "#if 0\nbool Rook_canAttack(int dead) { }\n#endif\nstatic bool")
    .replace("    if (row", "    /* one\n       return two */\n    if (row"));
  const page = await open(t, "4", { file, hash: "#4" });
  assert.doesNotMatch(await page.textContent("#source"), /dead/);
  assert.deepEqual(await page.locator("#source .comment").allTextContents(), ["/* one", "       return two */"]);
});

test("a crash ends the page with its explanation", async (t) => {
  const page = await open(t, "4", { file: "exercises/bug-hunt-1/bug-hunt-1.c", status: 2 });
  await page.keyboard.press("End");
  assert.match(await page.textContent("#caption"), /message #1, your class crashed: it followed a NULL/);
  assert.match(await page.textContent("#source .current"), /while \(self->neighbor->vtable/);
});

test("an empty slot is a gap in her table", async (t) => {
  process.env.FAULT = "no-advance";
  t.after(() => delete process.env.FAULT);
  const page = await open(t, "4", { file: "tests/classes/faulty.c", status: 2 });
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, "#object-name, #slots .empty"), ["Q1", "advanceNULLempty"]);
  assert.match(await page.textContent("#source"), /\.advance = /);
});

test("a runaway's last message has one number", async (t) => {
  process.env.FAULT = "asks-herself";
  t.after(() => delete process.env.FAULT);
  const page = await open(t, "4", { file: "tests/classes/faulty.c", status: 2 });
  await page.keyboard.press("End");
  const numbers = (await texts(page, "#position, #caption")).join().match(/(?<=message |of )#\d+/g);
  assert.deepEqual(numbers, ["#182", "#182", "#182"]);
});

test("a queen off the board leaves a note at its edge", async (t) => {
  process.env.FAULT = "walks-off";
  t.after(() => delete process.env.FAULT);
  const page = await open(t, "2", { file: "tests/classes/faulty.c", status: 2 });
  await page.keyboard.press("End");
  assert.equal(await page.textContent("#board .absentee"), "↓3");
  assert.equal(await page.locator("#board .queen:visible").count(), 1);
});

test("a page that was not replaced is said to be an old one", () => {
  assert.equal(make("replay", "").status, 0);
  assert.match(make("replay", "", "LICENSE").stderr, /build\/replay.html was not written/);
});
