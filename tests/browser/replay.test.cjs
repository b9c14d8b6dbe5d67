// The board, the stack, the controls and the address, compared with the jsonl trace.
const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { atEveryStep, events, folder, goTo, isFirefox, open } = require("./support.cjs");

// Each message of the trace, with the board at the moment of sending.
function traced(options, file) {
  const rows = [];
  const sends = [];
  for (const event of events(options, file)) {
    if (event.event === "move") rows[event.queen.slice(1) - 1] = event.row;
    if (event.event !== "send") continue;
    if (event.from === "main") rows[event.to.slice(1) - 1] ??= 1;
    sends.push({ id: event.id, depth: event.depth, rows: [...rows] });
  }
  return sends;
}

// Reads the board from where the queens are really drawn.
function readBoard() {
  const corner = document.querySelector("#board rect").getBoundingClientRect();
  const rows = [...document.querySelectorAll("#board .queen")]
    .map((queen) => queen.getBoundingClientRect()).filter(({ width }) => width > 0)
    .map(({ y, height }) => Math.ceil((y + height / 2 - corner.y) / corner.height));
  const id = Number(document.getElementById("position").textContent.match(/^Message #(\d+)/)?.[1]);
  return { id, depth: parseInt(document.getElementById("depth").textContent), rows };
}

const shown = (page) => page.evaluate(readBoard);

async function walk(page, button) {
  return (await atEveryStep(page, readBoard, button)).filter(({ id }) => id);
}

for (const engine of ["sentinel", "null"]) {
  test(`${engine}: every message matches the trace, forwards and backwards`, async (t) => {
    const expected = traced(`4 --engine ${engine}`);
    const page = await open(t, `4 --engine ${engine}`);
    assert.deepEqual(await walk(page, "forward"), expected);
    assert.deepEqual(await walk(page, "back"), expected.reverse());
  });
}

test("deep links into all 159,335 messages match the trace", async (t) => {
  const expected = traced("8 --all");
  const page = await open(t, "8 --all", { hash: "#159335" });
  assert.deepEqual(await shown(page), expected.at(-1));
  for (const id of [1, 57, 8711, 100000, 57]) {
    await page.evaluate((hash) => (location.hash = hash), `#${id}`);
    await page.waitForSelector(`text=Message #${id} of`);
    assert.deepEqual(await shown(page), expected[id - 1]);
  }
  assert.match(await page.textContent("#gdb"), /make debug N=8 ARGS=--all then goto-message 57$/);
  await page.evaluate(() => (location.hash = "#159336"));
  await page.waitForSelector("text=There is no message #159336");
});

test("the panes follow a question and its answer", async (t) => {
  const page = await open(t, "4", { hash: "#17" });
  assert.equal(await page.textContent("#caption"), "Q3 asks Q2: can anyone attack row 1, column 3?");
  assert.match(await page.textContent("#source"), /^bool Queen_canAttack.*same_diagonal.*\}$/);
  assert.match(await page.textContent("#stack"), /^#17 Q3→Q2 canAttack\(1, 3\)#16 main→Q3/);
  for (const key of ["ArrowRight", "ArrowLeft", "o"]) await page.keyboard.press(key);
  assert.match(await page.textContent("#caption"), /Q2 answers Q3 with true: Q1 attacks row 1/);
  assert.equal(await page.textContent("#flight"), "#17 answers true");
  assert.equal(await page.getAttribute("#board .attack", "x1"), "50");
  await page.keyboard.press("m");
  assert.equal(await page.textContent("#caption"), "Q3 moves to row 2.");
  assert.match(await page.textContent("#source .current"), /self->row\+\+/);
  await page.click("#solution");
  assert.equal(await page.textContent("#caption"), "Solution 1: rows 2 4 1 3.");
  await page.waitForFunction(() => /^#142\+\d+$/.test(location.hash));
});

test("play runs to the end, and the timeline can be dragged", async (t) => {
  const page = await open(t, "3");
  for (const key of ["+", "+", "+", "Space"]) await page.keyboard.press(key);
  await page.waitForSelector("text=The end: no solution after 69 messages.");
  const box = await page.locator("#timeline").boundingBox();
  await page.mouse.move(box.x + box.width - 8, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x, box.y + box.height / 2);
  assert.equal(await page.textContent("#position"), "Before the first message");
});

test("a student's names and source stay text", async (t) => {
  const markup = "</script><!--<script><img src=x onerror=alert(1)>/*DATA*/";
  const file = path.join(folder, "it's <b>.c");
  fs.writeFileSync(file, fs.readFileSync("docs/examples/bossy_queen.c", "utf8")
    .replace('"BossyQueen"', `"${markup}"`).replace("return true;", `return true; // ${markup}`));
  const page = await open(t, "5", { file, hash: "#4" });
  assert.deepEqual(await shown(page), traced("5", file)[3]);
  assert.equal(await page.textContent("#subtitle"), `N=5, ${markup}`);
  assert.equal(await page.textContent("#source-name"), "BossyQueen_canAttack, in it's <b>.c");
  assert.ok((await page.textContent("#source")).includes(markup));
  assert.equal(await page.locator("img, b").count(), 0);
  const words = (await page.textContent("#gdb-start")).replace("make", "printf '%s\\n'");
  assert.equal(execSync(words).toString(), `debug\nN=5\nCLASS=${file}\n`);
  await page.keyboard.press("m");
  assert.equal(await page.textContent("#source-name"), "Queen_advance, in src/queen.c");
});

test("a phone gets no sideways scrolling, and the system's theme", async (t) => {
  const page = await open(t, "8", { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth) <= 360);
  // Firefox ignores Playwright's colorScheme, and reports the real system's.
  const isDark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  assert.ok(isDark || isFirefox);
  assert.equal(await scheme(), isDark ? "dark" : "light");
  await page.keyboard.press("t");
  assert.equal(await scheme(), isDark ? "light" : "dark");
});

test("a reload at any step stays at that step", async (t) => {
  const page = await open(t, isFirefox ? "2" : "3");
  const steps = Number(await page.getAttribute("#timeline", "max"));
  const readThenStep = () => {
    const step = document.getElementById("timeline").value;
    document.getElementById("forward").click();
    return Number(step);
  };
  for (let step = 0; step <= steps; step++) {
    assert.equal(await page.evaluate(readThenStep), step);
    await page.reload();
  }
});

test("the address follows play, and Space always pauses", async (t) => {
  const page = await open(t, "8");
  await page.focus("#speed");
  await page.selectOption("#speed", "60");
  await page.keyboard.down("Space");
  for (let i = 0; i < 3; i++) await page.keyboard.down("Space"); // the key repeats
  await page.keyboard.up("Space");
  await page.waitForFunction(() => parseInt(location.hash.slice(1)) > 30);
  assert.equal(await page.textContent("#play-label"), "Pause");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play-label"), "Play");
});

test("the speed list keeps the focus, and a dimmed button does nothing", async (t) => {
  const page = await open(t, "8");
  await page.focus("#speed");
  for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.id, document.activeElement.value]), ["speed", "0.5"]);
  await page.click("#play");
  await page.click("#previous-solution", { force: true });
  assert.equal(await page.textContent("#play-label"), "Pause");
});

test("at 1024x768 a board of eight can be read, and the whole chain is in view", async (t) => {
  const page = await open(t, "8", { viewport: { width: 1024, height: 768 }, hash: "#704+3" });
  const [board, badge, heading, label] = await Promise.all(
    ["#board", "#board .badge", "#objects-pane h2", "#flight"].map((id) => page.locator(id).boundingBox()));
  assert.ok(board.width >= 260 && badge.width >= 20, `${board.width} ${badge.width}`);
  assert.ok(label.x >= heading.x + heading.width);
  assert.ok(await page.$eval("#objects-scroll", (pane) => pane.scrollWidth <= pane.clientWidth));
});

// These classes have steps of their own in between, which an address such as #57+2 does not count.
for (const name of ["move-counter", "decorator", "abstract-piece"]) {
  test(`${name}: #57+2 counts sends, answers, moves and solutions, and every step has an address`, async (t) => {
    const file = `exercises/solutions/${name}.c`;
    const page = await open(t, "4", { file });
    let [sent, later] = [0, 0];
    for (const event of events("4", file).filter((each) => /^(send|return|move|solution)$/.test(each.event)).slice(0, 90)) {
      [sent, later] = event.event === "send" ? [event.id, 0] : [sent, later + 1];
      await goTo(page, `#${sent}+${later}`);
      assert.equal(await page.getAttribute("#caption", "class"), event.event);
      if (event.id) assert.match(await page.textContent("#flight"), new RegExp(`^#${event.id} `));
    }
    await goTo(page, "#3");
    for (let step = Number(await page.inputValue("#timeline")), left = 25; left > 0; left--) {
      const before = await page.evaluate(() => location.hash);
      await page.keyboard.press("ArrowRight");
      await page.waitForFunction((hash) => location.hash !== hash, before);
      await page.reload();
      assert.equal(Number(await page.inputValue("#timeline")), ++step);
    }
  });
}

test("moves and solutions are found both ways, and only while there is one", async (t) => {
  const page = await open(t, "4 --all");
  const disabled = (id) => page.getAttribute(id, "aria-disabled");
  assert.equal(await disabled("#previous-move"), "true");
  for (const key of ["s", "s", "s"]) await page.keyboard.press(key);
  assert.equal(await page.textContent("#caption"), "Solution 2: rows 3 1 4 2.");
  assert.equal(await disabled("#solution"), "true");
  await page.click("#previous-solution");
  assert.equal(await page.textContent("#caption"), "Solution 1: rows 2 4 1 3.");
  await page.keyboard.press("Shift+M");
  assert.equal(await page.textContent("#caption"), "Q4 moves to row 3.");
});

test("the debugger's line reaches an answer, and the stack folds as the debugger's does", async (t) => {
  const page = await open(t, "4", { hash: "#5" });
  await page.keyboard.press("o");
  assert.match(await page.textContent("#gdb"), /goto-message 5 then finish$/);
  const later = await open(t, "4", { hash: "#31" });
  assert.deepEqual(await later.locator("#stack li").allTextContents(), [
    "#31 Q2→Q1 canAttack(4, 2)", "#30 Q2→Q2 findSolution", "#29 Q3→Q2 advance",
    "Q3→Q3 advance and findSolution, 7 messages from #19 to #28", "#16 main→Q3 findSolution"]);
});

for (const [width, height] of [[1280, 720], [1024, 768]]) {
  test(`at ${width}x${height} everything is in view, and the source is large`, async (t) => {
    for (const [options, file] of [["4"], ["4 --null"], ["4", "exercises/solutions/move-counter.c"]]) {
      const page = await open(t, options, { file, viewport: { width, height } });
      const hidden = await atEveryStep(page, () =>
        [...document.querySelectorAll("html, #caption, #source, #dispatch, #objects-scroll")]
          .filter((pane) => pane.scrollHeight > pane.clientHeight + 1 || pane.scrollWidth > pane.clientWidth + 1)
          .map(({ id }) => id));
      assert.deepEqual([...new Set(hidden.flat())], []);
      assert.ok(await page.$eval("#source", (pane) => parseFloat(getComputedStyle(pane).fontSize)) >= 15);
    }
  });
}

for (const [width, height] of [[844, 390], [667, 375], [390, 844], [360, 740]]) {
  test(`at ${width}x${height} the caption, the board and Step stay in view, and still`, async (t) => {
    const page = await open(t, "4", { viewport: { width, height } });
    const seen = await atEveryStep(page, () => {
      const [caption, board, footer, box, scroll] = ["#caption", "#board", "footer", ".running .frame", "#objects-scroll"]
        .map((id) => document.querySelector(id)?.getBoundingClientRect());
      const inOrder = caption.top >= 0 && board.bottom <= footer.top && footer.bottom <= innerHeight + 1;
      const uncut = !box || (box.left >= scroll.left - 1 && box.right <= scroll.right + 1);
      return `${board.top} ${inOrder} ${uncut} ${document.documentElement.scrollWidth <= innerWidth}`;
    });
    assert.match([...new Set(seen)].join(), /^[\d.]+ true true true$/);
  });
}
