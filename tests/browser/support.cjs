// Opens replay pages in Chromium, or in Firefox if BROWSER=firefox.
// Set CHROMIUM or FIREFOX if the browser is not on the PATH under its usual name.
const assert = require("node:assert/strict");
const { execSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium, firefox } = require("playwright-core");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "queens-"));
const isFirefox = process.env.BROWSER === "firefox";
let browser;
let pages = 0;

const find = (command) => execSync(`command -v ${command}`).toString().trim();

before(async () => {
  browser = await (isFirefox ?
    firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? find("firefox") }) :
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? find("chromium"),
      args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
    }));
});

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

function make(target, options, file = "") {
  return spawnSync("make", ["-s", target, `ARGS=${options}`, `CLASS=${file}`],
    { encoding: "utf8", maxBuffer: 1 << 28 });
}

function events(options, file) {
  return make("trace", `${options} --format jsonl`, file).stdout.trim().split("\n").map(JSON.parse);
}

async function open(t, options, { hash = "", file, status = 0, ...settings } = {}) {
  const html = path.join(folder, `${pages++}.html`);
  assert.equal(make("replay", `${options} -o ${html}`, file).status, status);
  const page = await browser.newPage(settings);
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || troubles.push(request.url()));
  t.after(() => page.close().then(() => assert.deepEqual(troubles, [])));
  await page.goto(pathToFileURL(html) + hash);
  await page.addStyleTag({ content: "* { transition: none !important }" });
  return page;
}

// Runs `look` in the page at every step, and returns what it saw. Far quicker than real keys.
function atEveryStep(page, look, button = "forward") {
  return page.evaluate(`{
    const seen = [(${look})()];
    const button = document.getElementById("${button}");
    while (button.ariaDisabled === "false") {
      button.click();
      seen.push((${look})());
    }
    seen }`);
}

module.exports = { atEveryStep, events, folder, isFirefox, make, open };
