// The playground, as a student uses it.
const assert = require("node:assert/strict");
const { after, before, test } = require("node:test");
const { isFirefox } = require("../browser/launch.cjs");
const { press, read, shownCode, type, until, untilIdle, visitor } = require("./support.cjs");

const IN_CHROMIUM = { skip: isFirefox && "Playwright cannot do this in Firefox" };
const program = (body) => `#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv)\n{\n${body}\n}\n`;

let guest, page;
before(async () => {
  guest = await visitor();
  page = await guest.open("playground.html");
});
after(() => guest.close());

async function run(text) {
  await type(page, text);
  return press(page, "#run");
}

test("a download that fails is named, can be tried again, and loses nothing", async () => {
  guest.host.breaks = /compiler/;
  assert.match(await run(program('puts("mine");')), /could not be downloaded/);
  guest.host.breaks = /^$/;
  assert.equal(await press(page, "text=Try again"), "Finished.");
  assert.equal(await page.textContent("#output"), "mine\n");
});

test("a program gets its arguments and its input", async () => {
  await type(page, program('int n; scanf("%d", &n); printf("%s %d\\n", argv[argc - 1], 2 * n); return 3;'));
  await page.fill("#arguments", "one 'and two'");
  await page.fill("#input", "21\n");
  assert.equal(await press(page, "#run"), "Finished, with exit status 3.");
  assert.equal(await page.textContent("#output"), "and two 42\n");
});

test("the compiler's message is marked at its line", async () => {
  assert.match(await run(program("int a = 1;\nreturn b;")), /could not be built/);
  assert.match(await page.textContent("#output"), /c:6:8: error: use of undeclared identifier 'b'/);
  assert.equal(await page.textContent(".cm-lintRange-error"), "b;");
});

test("Stop ends an endless loop, and the next Run works", async () => {
  await type(page, program('puts("begun");\nfor (;;) argc = !argc;'));
  await page.click("#run");
  await until(page, () => document.getElementById("output").textContent.includes("begun"));
  assert.match(await page.textContent("#status"), /limit of 300 million statements.*:6/);
  assert.equal(await press(page, "#stop"), "Stopped.");
  assert.match(await run(program('for (;;) puts("A line that is written again and again, for ever.");')), /browser's limit of 1 MB/);
});

test("each kind of trap gets its own sentence", async () => {
  for (const [body, sentence] of [
    ["int *nothing = NULL;\nreturn *nothing;", /followed a NULL pointer in main, at \S+:6/],
    ["void (*slot)(void) = NULL;\nslot();", /called an empty slot/],
    ["return 1 / (argc - argc);", /divided by zero/],
    ["int (*other)(void) = (int (*)(void))main;\nreturn other();", /other parameters.*browser refuses/],
    ["return main(argc, argv) + 1;", /browser's limit on nested calls/],
  ])
    assert.match(await run(program(body)), sentence);
});

test("a run that has failed opens at the line that failed", async () => {
  await run(program("char *block = malloc(1);\nfree(block);\nreturn *block;"));
  await until(page, () => document.querySelector(".step-line")?.textContent === "return *block;");
});

test("N=20 reaches the browser's limit, and the class is not blamed", async () => {
  await page.selectOption("#projects", "chess_queen.c");
  await page.fill("#size", "20");
  const said = await press(page, "#run");
  assert.match(said, isFirefox ? /browser's limit on nested calls|limit for a replay/ : /browser's limit on nested calls/);
  assert.doesNotMatch(said, /runaway|crashed/);
  await page.fill("#size", "21");
  await page.click("#run");
  assert.match(await page.textContent("#status"), /from 1 to 20/);
});

test("a step shows its line in the editor, and a link holds it but replaces nothing", async () => {
  await page.selectOption("#projects", "bossy_queen.c");
  await press(page, "#run");
  await page.evaluate(() => document.querySelector("iframe").onload = null);
  await until(page, () => (document.querySelector("iframe").contentWindow.postMessage("#4", "*"), document.querySelector(".step-line")));
  assert.match(await page.textContent(".step-line"), /^static bool BossyQueen_canAttack/);
  await page.click("#share");
  const link = await page.inputValue("#link");

  await type(page, "/* my own work */");
  const other = await guest.open(link);
  await other.waitForSelector(".step-line");
  assert.match(await other.textContent(".step-line"), /^static bool BossyQueen_canAttack/);
  await untilIdle(other);
  await type(other, "/* a change to the shared one */");
  await other.close();
  await page.reload();
  const saved = await page.evaluate(() => Object.values(localStorage).join());
  assert.ok(saved.includes("my own work") && saved.includes("a change to the shared one"));
});

test("a link and saved work of version 1 still open, and a damaged link says so", async () => {
  const link = read("tests/site/released/link-1.txt").trim();
  const other = await guest.open(`playground.html${link}`);
  assert.match(await shownCode(other), /version one/);
  await other.evaluate((cut) => (location.hash = cut), link.slice(0, -20));
  await until(other, () => /link is damaged/.test(document.getElementById("status").textContent));
  await other.evaluate((items) => Object.assign(localStorage, JSON.parse(items)), read("tests/site/released/saved-1.json"));
  await other.goto(`${guest.host.url}exercises/amazon/index.html`);
  assert.equal(await shownCode(other), "/* version one */");
  assert.equal(await other.inputValue("#size"), "6");
  assert.equal(await other.locator("#versions option").count(), 2);
  await other.close();
});

test("names and output stay text, and the replay cannot reach the saved work", IN_CHROMIUM, async () => {
  const markup = "</script><img id=injected src=x>";
  await run(program(`puts("${markup}");`));
  assert.equal(await page.textContent("#output"), `${markup}\n`);
  const frame = page.frames()[1];
  await frame.press("#timeline", "End");
  assert.equal((await frame.textContent("#output")).trim(), markup);
  assert.equal((await page.locator("#injected").count()) + (await frame.locator("#injected").count()), 0);
  await assert.rejects(frame.evaluate(() => localStorage.length), /sandboxed/);
});

test("work survives a reload, and two tabs follow each other", async () => {
  await type(page, "/* first */");
  const other = await guest.open("playground.html");
  assert.equal(await shownCode(other), "/* first */");
  await type(other, "/* second */");
  await until(page, () => document.querySelector(".cm-content").textContent === "/* second */");
  await other.close();
  await page.reload();
  assert.equal(await shownCode(page), "/* second */");
});

test("what a tab has not heard of is kept as an earlier version", async () => {
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => localStorage[each].includes("/* second */"));
    localStorage[key] = localStorage[key].replace("second", "unheard");
  });
  await type(page, "/* third */");
  await page.selectOption("#versions", { index: 1 });
  await page.click("#restore");
  assert.equal(await shownCode(page), "/* unheard */");
});

test("files are opened as editors save them, or refused with the cause", IN_CHROMIUM, async () => {
  const open = (...files) => page.setInputFiles("#chooser", files.map(([name, buffer]) => ({ name, buffer, mimeType: "text/plain" })));
  const saved = (name) => [name, Buffer.from(`\ufeff${read(`docs/examples/shop/${name}`).replaceAll("\n", "\r\n")}`)];
  await open(["wide.c", Buffer.from("\ufeffint x;", "utf16le")]);
  await page.waitForSelector("text=wide.c is not plain text in UTF-8");
  await open(saved("main.c"), saved("item.c"), saved("item.h"));
  await page.waitForSelector("#files >> text=item.h");
  assert.equal(await press(page, "#run"), "Finished.");
  assert.equal(await page.textContent("#output"), "total 17\n");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.equal(download.suggestedFilename(), "program.zip");
});

test("the keyboard alone can leave the editor, and run", async () => {
  await type(page, program('puts("by key");'));
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "new-file");
  await page.keyboard.press("Control+Enter");
  await untilIdle(page);
  await page.focus("#result-tabs [aria-selected=true]");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.innerText("#output"), "by key\n");
});

test("a browser that cannot save says so, and one that is too old says that", async () => {
  const other = await guest.open("playground.html");
  await other.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    delete window.DecompressionStream;
  });
  assert.equal(await other.isVisible("#cannot-save"), false);
  await type(other, program(""));
  assert.equal(await other.isVisible("#cannot-save"), true);
  assert.match(await press(other, "#run"), /too old/);
});
