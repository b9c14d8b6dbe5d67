// Opens replay pages.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const { isFirefox, launch } = require("./launch.cjs");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "queens-"));
let browser;
let pages = 0;

before(async () => {
  browser = await launch();
});

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

// A file that has a main of its own, or a folder, is a program.
function make(target, options, file = "") {
  const isProgram = file && (fs.statSync(file).isDirectory() || /^int main/m.test(fs.readFileSync(file, "utf8")));
  return spawnSync("make", ["-s", target, `ARGS=${options}`, `${isProgram ? "PROGRAM" : "CLASS"}=${file}`],
    { encoding: "utf8", maxBuffer: 1 << 28 });
}

function events(options, file) {
  return make("trace", `--format jsonl ${options}`, file).stdout.trim().split("\n").map(JSON.parse);
}

async function open(t, options, { hash = "", file, status = 0, ...settings } = {}) {
  const html = path.join(folder, `${pages++}.html`);
  assert.equal(make("replay", `-o ${html} ${options}`, file).status, status);
  const page = await browser.newPage(settings);
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || troubles.push(request.url()));
  t.after(() => page.close().then(() => assert.deepEqual(troubles, [])));
  await page.goto(pathToFileURL(html) + hash);
  await page.addStyleTag({ content: "* { transition: none !important; animation: none !important }" });
  await page.addScriptTag({ content: `${readArrows}` });
  return page;
}

// Runs `look` in the page at every step, and returns what it saw. Far quicker than real keys.
function atEveryStep(page, look, button = "forward") {
  return page.evaluate(`(async () => {
    const seen = [(${look})()];
    const button = document.getElementById("${button}");
    while (button.ariaDisabled === "false") {
      button.click();
      await null; // the page scrolls its panes
      seen.push((${look})());
    }
    return seen;
  })()`);
}

// Runs in the page: each arrow, as "Q2.neighbor Q1", by the box that its tip really touches.
function readArrows(selector) {
  const boxes = [...document.querySelectorAll("#objects .frame, #objects .table > rect")];
  return [...document.querySelectorAll(selector)].map((arrow) => {
    const { e: x, f: y } = arrow.querySelector(".head").transform.baseVal.getItem(0).matrix;
    const touched = boxes.find((box) => {
      const [left, top, width, height] = ["x", "y", "width", "height"].map((name) => Number(box.getAttribute(name)));
      return x > left - 1 && x < left + width + 1 && y > top - 1 && y < top + height + 1;
    });
    return `${arrow.dataset.from ?? "to"} ${touched?.parentNode.dataset.name ?? touched?.nextSibling.textContent}`;
  });
}

async function goTo(page, hash) {
  await page.evaluate((address) => {
    history.replaceState(null, "", address);
    dispatchEvent(new Event("hashchange"));
  }, hash);
}

const texts = (page, selector) => page.locator(selector).allTextContents();

module.exports = { atEveryStep, events, folder, goTo, isFirefox, make, open, readArrows, texts };
