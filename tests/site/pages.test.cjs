// Reading the site.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { SITE } = require("./server.cjs");
const { read, shownCode, until, visitor } = require("./support.cjs");

let guest;
before(async () => (guest = await visitor()));
after(() => guest.close());

const PAGES = fs.readdirSync(SITE, { recursive: true }).filter((name) => /^(?!replays).*\.html$/.test(name));

test("every link leads to a file of the site, and to a heading that is there", () => {
  assert.ok(PAGES.length > 50);
  for (const page of PAGES) {
    for (const [, link] of read(`${SITE}/${page}`).matchAll(/<\w+ [^>]*?(?:href|src)="(?!https:|data:)([^"]*)"/g)) {
      const [file, anchor] = link.split("#");
      const target = file ? path.join(SITE, path.dirname(page), decodeURI(file)) : `${SITE}/${page}`;
      assert.ok(!link.startsWith("/") && fs.statSync(target, { throwIfNoEntry: false })?.isFile(), `${page}: ${link}`);
      if (anchor && !/replays\/|playground/.test(file)) assert.ok(read(target).includes(`id="${anchor}"`), `${page}: ${link}`);
    }
  }
});

test("the front page solves the puzzle, and leads to the lab, whose replay needs no compiler", async () => {
  const page = await guest.open("");
  await until(page, () => document.getElementById("move").textContent === "Q2 tries row 3.");
  await page.evaluate(() => {
    const later = setTimeout;
    window.setTimeout = (action) => later(action, 0);
  });
  await until(page, () => document.getElementById("play").textContent === "Play again");
  const rows = await page.$$eval("#board span", (queens) => queens.map(({ style }) => parseFloat(style.top) / 12.5 + 1));
  assert.deepEqual(rows, [1, 5, 8, 6, 3, 7, 2, 4]);

  await page.click("text=Start the first lab");
  await page.locator("iframe").nth(2).scrollIntoViewIfNeeded();
  const says = (text) => until(page, (wanted) =>
    document.querySelectorAll("iframe")[2].contentDocument.getElementById("position")?.textContent === wanted, text);
  await says("Message #28 of #147");
  await page.evaluate(() => document.querySelectorAll("iframe")[2].contentDocument.getElementById("forward").click());
  await says("Message #29 of #147");
  assert.deepEqual(guest.host.asked.filter((name) => name.includes("packs/")), []);
});

test("search finds a page, from any folder", async () => {
  const page = await guest.open("exercises/rook/index.html");
  await page.fill("#search", "chessboard");
  await page.click("#found a");
  await until(page, () => document.querySelector("h1")?.textContent === "Tutorial: objects in C");
});

test("an example opens in the playground", async () => {
  const page = await guest.open("docs/tutorial.html");
  assert.ok((await page.locator("pre .token.keyword").count()) > 20);
  await page.locator("a:text-is('bossy_queen.c') + .to-playground, a:has(code:text-is('bossy_queen.c')) + .to-playground").click();
  await page.waitForSelector(".cm-line");
  assert.match(await shownCode(page), /BossyQueen_canAttack/);
});

test("the choice of light or dark is kept", async () => {
  const page = await guest.open("docs/tutorial.html");
  const colour = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await colour();
  await page.click("#theme");
  await page.goto(`${guest.host.url}playground.html`);
  assert.notEqual(await colour(), light);
});

test("no page is wider than a phone", async () => {
  const page = await guest.open("");
  await page.setViewportSize({ width: 360, height: 700 });
  for (const name of PAGES.filter((each) => !/^source\/(?!src\.)|^exercises\/[b-r]/.test(each))) {
    await page.goto(guest.host.url + name);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
  }
});
