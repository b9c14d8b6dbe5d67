// An exercise from its task to the zip that is handed in, with the host gone after the first Run.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { spawnSync } = require("node:child_process");
const { after, before, test } = require("node:test");
const { isFirefox } = require("../browser/launch.cjs");
const { press, read, shownCode, type, until, visitor } = require("./support.cjs");

let guest, page;
before(async () => {
  guest = await visitor();
  page = await guest.open("exercises/rook/index.html");
});
after(() => guest.close());

test("hints come one at a time", async () => {
  const shown = () => page.locator(".hint:visible").count();
  assert.equal(await shown(), 0);
  for (const count of [1, 2, 3]) {
    await page.click("#next-hint");
    assert.equal(await shown(), count);
  }
  assert.equal(await page.isVisible("#next-hint"), false);
});

test("the first Run takes at most 35 MB, with a progress bar, and then the site works offline", async () => {
  await page.evaluate(() => {
    const bar = document.getElementById("progress");
    new MutationObserver(() => (window.sawProgress ||= !bar.hidden && bar.value > 0)).observe(bar, { attributes: true });
  });
  assert.equal(await press(page, "text=Run it here with N=4"), "Finished.");
  assert.match(await page.innerText("#output"), /^2 4 1 3\n3 1 4 2\n$/);
  await page.click("#result-tabs >> text=Task");
  await page.click("#task a:has-text('rook.c')");
  assert.match(page.url(), /rook\/index.html#editor$/);
  await until(page, () => navigator.serviceWorker.controller);
  assert.equal(await page.evaluate(() => window.sawProgress), true);
  assert.ok(guest.host.bytes > 20e6 && guest.host.bytes <= 35e6, `${guest.host.bytes}`);
  guest.host.close();
  await page.goto(`${guest.host.url}docs/tutorial.html`);
  assert.match(await page.textContent("h1"), /Tutorial/);
  await page.goto(`${guest.host.url}exercises/rook/index.html`);
});

test("a verdict leads to the replay, at its message", async () => {
  const wrong = read("exercises/solutions/rook.c").replace("self->neighbor->vtable->canAttack", "self->vtable->canAttack");
  fs.writeFileSync("build/wrong-rook.c", wrong);
  const native = spawnSync("make", ["-s", "grade", "EX=rook", "CLASS=build/wrong-rook.c"], { encoding: "utf8" }).stdout;
  await type(page, wrong);
  assert.equal(await press(page, "#grade"), "It does not pass yet.");
  assert.ok(native.replaceAll("wrong-rook", "rook").startsWith(await page.textContent("#verdict-text")));
  await page.evaluate(() => addEventListener("message", ({ data }) => (window.address = data.address)));
  await press(page, "#verdict-look");
  await until(page, (wanted) => window.address === wanted, /replay\.html(#\d+)/.exec(native)[1]);
});

test("a right answer passes, and Reset keeps it", async () => {
  await type(page, read("exercises/solutions/rook.c"));
  assert.match(await press(page, "#grade"), /It passes/);
  assert.equal(await page.textContent("#verdict-next"), "Next: amazon");
  await page.click("#reset");
  assert.doesNotMatch(await shownCode(page), /Rook_canAttack/);
  await page.selectOption("#versions", { index: 1 });
  await page.click("#restore");
  assert.match(await shownCode(page), /Rook_canAttack/);
});

test("the list shows the progress, and its zip can be marked", async () => {
  await page.goto(`${guest.host.url}exercises/opaque/index.html`);
  assert.deepEqual(await page.locator("#files button").allTextContents(), ["opaque.c", "opaque.h", "garden.c"]);
  await type(page, "/* begun */");
  await page.goto(`${guest.host.url}exercises/index.html`);
  assert.equal(await page.textContent("#passed"), "1 of 21 passed.");
  assert.equal(await page.textContent("[data-exercise=opaque]"), "started");
  if (isFirefox) return; // Playwright cannot take a download from it
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download-answers")]);
  fs.rmSync("build/site-class", { recursive: true, force: true });
  await download.saveAs("build/site-class/students/ada/answers.zip");
  spawnSync("make", ["-s", "grade", "EX=rook", "SUBMISSIONS=build/site-class/students", "CSV=build/site-class/marks.csv"]);
  assert.match(read("build/site-class/marks.csv"), /^"ada",1,1,""/m);
});

test("write-a-test sends the student to a real machine", async () => {
  await page.goto(`${guest.host.url}exercises/write-a-test/index.html`);
  assert.match(await page.textContent("#task .notice"), /check[^]*on your own machine/);
  assert.equal(await page.locator("#grade").count(), 0);
});
