// Drives the replay page in Chromium, and compares what it draws with the jsonl trace.
// Set CHROMIUM if the browser is not `chromium` on the PATH.
const assert = require("node:assert/strict");
const { execFileSync, execSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "queens-"));
let browser;
let pages = 0;

before(async () => {
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
});

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

function make(target, options, file = "") {
  return execFileSync("make", ["-s", target, `ARGS=${options}`, `CLASS=${file}`],
    { encoding: "utf8", maxBuffer: 1 << 28 });
}

// Each message of the trace, with the board at the moment of sending.
function traced(options, file) {
  const rows = [];
  const sends = [];
  for (const line of make("trace", `${options} --format jsonl`, file).trim().split("\n")) {
    const event = JSON.parse(line);
    if (event.event === "move") rows[event.queen.slice(1) - 1] = event.row;
    if (event.event !== "send") continue;
    if (event.from === "main") rows[event.to.slice(1) - 1] ??= 1;
    sends.push({ id: event.id, depth: event.depth, rows: [...rows] });
  }
  return sends;
}

async function open(t, options, { hash = "", file, ...settings } = {}) {
  const html = path.join(folder, `${pages++}.html`);
  make("replay", `${options} -o ${html}`, file);
  const page = await browser.newPage({ reducedMotion: "reduce", ...settings });
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || troubles.push(request.url()));
  t.after(() => page.close().then(() => assert.deepEqual(troubles, [])));
  await page.goto(pathToFileURL(html) + hash);
  return page;
}

// Reads the board from where the queens are really drawn.
function shown(page) {
  return page.evaluate(() => {
    const corner = document.querySelector("#board rect").getBoundingClientRect();
    const rows = [...document.querySelectorAll("#board .queen")]
      .map((queen) => queen.getBoundingClientRect()).filter(({ width }) => width > 0)
      .map(({ y, height }) => Math.ceil((y + height / 2 - corner.y) / corner.height));
    const id = Number(document.getElementById("position").textContent.match(/^Message #(\d+)/)?.[1]);
    return { id, depth: parseInt(document.getElementById("depth").textContent), rows };
  });
}

async function walk(page, key, button) {
  const seen = [];
  while (await page.getAttribute(button, "aria-disabled") === "false") {
    await page.keyboard.press(key);
    seen.push(await shown(page));
  }
  return seen.filter(({ id }) => id);
}

for (const engine of ["sentinel", "null"]) {
  test(`${engine}: every message matches the trace, forwards and backwards`, async (t) => {
    const expected = traced(`4 --engine ${engine}`);
    const page = await open(t, `4 --engine ${engine}`);
    assert.deepEqual(await walk(page, "ArrowRight", "#forward"), expected);
    assert.deepEqual(await walk(page, "ArrowLeft", "#back"), expected.reverse());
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
  await page.keyboard.press("o");
  assert.match(await page.textContent("#caption"), /Q2 answers Q3 with true: Q1 attacks row 1/);
  assert.equal(await page.textContent("#chain .words"), "#17 true");
  assert.equal(await page.getAttribute("#board .attack", "x1"), "50");
  await page.keyboard.press("m");
  assert.equal(await page.textContent("#caption"), "Q3 moves to row 2.");
  assert.match(await page.textContent("#source .current"), /self->row\+\+/);
  await page.click("#solution");
  assert.equal(await page.textContent("#caption"), "Solution 1: rows 2 4 1 3.");
  await page.waitForURL(/#142$/);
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
  assert.equal(await page.textContent("#source-name"), `BossyQueen_canAttack, in ${file}`);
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
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.equal(await scheme(), "dark");
  await page.keyboard.press("t");
  assert.equal(await scheme(), "light");
});
