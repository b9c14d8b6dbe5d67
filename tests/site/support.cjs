// Drives the built site in Chromium, or in Firefox if BROWSER=firefox.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { launch } = require("../browser/launch.cjs");
const { serve } = require("./server.cjs");

const LONG = { timeout: 180_000 }; // only against a hang

// A browser with nothing stored, and a host of its own. It may ask no other host for anything.
async function visitor(settings = {}, folder = undefined) {
  const [browser, host] = [await launch(), await serve(folder)];
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...settings });
  const troubles = [];

  context.setDefaultTimeout(60_000);
  context.on("request", (request) => {
    if (/^https?:/.test(request.url()) && !request.url().startsWith(host.url)) troubles.push(request.url());
  });
  async function open(address) {
    const page = await context.newPage();
    page.on("pageerror", (error) => troubles.push(error.message));
    await page.goto(new URL(address, host.url).href);
    return page;
  }
  async function close() {
    host.close();
    await browser.close();
    assert.deepEqual(troubles, []);
  }
  return { browser, context, host, open, close };
}

const until = (page, condition, value) => page.waitForFunction(condition, value, { ...LONG, polling: 50 });
const untilIdle = (page) => until(page, () => document.getElementById("results").ariaBusy === "false");

// Returns what the page then says, without any button that follows.
async function press(page, button) {
  await page.click(button);
  await untilIdle(page);
  return page.evaluate(() => document.getElementById("status").firstChild.textContent);
}

// Puts this in the place of the file that the editor shows.
async function type(page, text) {
  await page.click(".cm-content");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Delete");
  await page.evaluate((pasted) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    event.clipboardData = { getData: () => pasted };
    document.querySelector(".cm-content").dispatchEvent(event);
  }, text);
}

const shownCode = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
const read = (file) => fs.readFileSync(file, "utf8");

// `place` is a C file, or a folder of them.
function projectAt(place, settings = {}) {
  const paths = place.endsWith(".c") ? [place] : fs.readdirSync(place).map((name) => `${place}/${name}`);
  const files = paths.map((file) => ({ name: path.basename(file), text: read(file) }));

  return { files, size: 4, all: false, arguments: "", input: "", ...settings };
}

// Lets a test give jobs straight to the worker that the page has started, with `ask`.
const catchWorker = (context) =>
  context.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.worker = this;
      }
    };
  });

// Returns all the news of that job.
const ask = (page, job) =>
  page.evaluate(
    (given) =>
      new Promise((resolve, reject) => {
        const news = [];
        window.worker.onmessage = ({ data }) => {
          if (data.kind === "broken") reject(new Error(data.text));
          if (data.kind === "done") resolve(news);
          else news.push({ ...data, html: data.html?.length });
        };
        window.worker.postMessage({ job: given });
      }),
    job,
  );

// A playground whose worker is running.
async function pageWithWorker(guest) {
  await catchWorker(guest.context);
  const page = await guest.open("playground.html");
  assert.equal(await press(page, "#run"), "Finished.");
  return page;
}

module.exports = { ask, pageWithWorker, press, projectAt, read, shownCode, type, until, untilIdle, visitor };
