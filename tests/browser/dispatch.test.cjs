// The dispatch picture and the source pane tell the truth.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { atEveryStep, events, folder, make, open } = require("./support.cjs");

const ANSWERS = "exercises/solutions";
const classesIn = (place) => fs.readdirSync(place).map((name) => `${place}/${name}`)
  .filter((file) => file.endsWith(".c") && /^Queen \*make_queen/m.test(fs.readFileSync(file, "utf8")));

for (const file of ["", ...[ANSWERS, "docs/examples", "tests/classes"].flatMap(classesIn)]) {
  test(`${file || "the lesson"}: each message shows the trace's class and method`, async (t) => {
    const page = await open(t, "4", { file });
    const seen = await atEveryStep(page, () => {
      const text = (selector) => document.querySelector(selector)?.textContent;
      return text("#position").startsWith("Message") && [
        text("#table-name"), text(".taken .slot"), text(".taken code"),
        text("#source .current").match(/(\w+)\(/)[1],
        text("#sender-name") === "sent by main" || text("#sender").includes(`->${text(".taken .slot")}(`)];
    });
    assert.deepEqual(seen.filter(Boolean), events("4", file).filter(({ event }) => event === "send")
      .map((send) => [send.class, send.message, send.method, send.method, true]));
  });
}

test("a class shares one table, whose slots are inherited or overridden", async (t) => {
  const page = await open(t, "4", { file: `${ANSWERS}/rook.c`, hash: "#13" });
  assert.deepEqual(await page.locator("#chain .table text").allTextContents(),
    ["Sentinel vtable", "Rook vtable"]);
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

test("the null test is marked when it runs, and only then", async (t) => {
  const page = await open(t, "4 --null", { hash: "#9+1" });
  assert.match(await page.textContent("#source .current"), /self->neighbor != NULL/);
  assert.equal(await page.textContent("#chain .tested"), "NULL");
  assert.match(await page.textContent("#caption"), /^Q1 has no neighbor/);
  const attacks = await open(t, "4 --null", { hash: "#3+1" });
  assert.match(await attacks.textContent("#source .current"), /return true/);
  assert.equal(await attacks.locator("#chain .tested").count(), 0);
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
