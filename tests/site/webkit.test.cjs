// The site in WebKit, which is Safari's engine. Playwright cannot drive Debian's, so this speaks
// WebDriver to it.
const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const fs = require("node:fs");
const net = require("node:net");
const { after, before, test } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const { serve } = require("./server.cjs");

let host, driver, address;

async function command(path, body, method = "POST") {
  const { value } = await (await fetch(address + path, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

const evaluate = (action, ...args) => command("/execute/sync", { script: `return (${action})(...arguments)`, args });
const textOf = (id) => evaluate((wanted) => document.getElementById(wanted).textContent, id);

async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 1800, `${condition}`); // only against a hang
    await sleep(100);
  }
}

async function freePort() {
  const server = net.createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

before(async () => {
  const port = await freePort();
  host = await serve();
  driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { stdio: "ignore", detached: true });
  address = `http://127.0.0.1:${port}`;
  await until(() => command("/status", undefined, "GET").catch(() => false));
  address += `/session/${(await command("/session", { capabilities: {} })).sessionId}`;
  await command("/window/rect", { width: 1280, height: 900 });
});

after(async () => {
  host.close();
  await command("", undefined, "DELETE").finally(() => process.kill(-driver.pid));
});

async function press(id, code) {
  if (code)
    await evaluate((text) => {
      const files = new DataTransfer();
      files.items.add(new File([text], document.querySelector("#files [aria-selected=true]").textContent));
      document.getElementById("chooser").files = files.files;
      document.getElementById("status").textContent = "…";
      document.getElementById("chooser").dispatchEvent(new Event("change"));
    }, code);
  await until(async () => (await textOf("status")) !== "…");
  await evaluate((wanted) => document.getElementById(wanted).click(), id);
  await until(() => evaluate(() => document.getElementById("results").ariaBusy === "false"));
  return evaluate(() => document.getElementById("status").firstChild.textContent);
}

test("a page's replay opens at its message", async () => {
  await command("/url", { url: `${host.url}docs/first-lab.html` });
  await evaluate(() => document.querySelector("iframe").scrollIntoView());
  await until(() => evaluate(() => document.querySelector("iframe").contentDocument?.getElementById("position")?.textContent === "Message #1 of #147"));
});

test("a class runs, and its step is shown in the editor", async () => {
  await command("/url", { url: `${host.url}playground.html` });
  assert.equal(await press("run"), "Finished.");
  assert.match(await textOf("trace"), /Q4 \(ChessQueen\) joins/);
  await until(() => evaluate(() => (document.querySelector("iframe").contentWindow.postMessage("#143", "*"), !!document.querySelector(".step-line"))));
});

test("each kind of trap gets its own sentence", async () => {
  for (const [body, sentence] of [
    ["int *nothing = 0; return *nothing;", /followed a NULL pointer/],
    ["int *wild = (int *)0x10000000; return *wild;", /followed a wild pointer/],
    ["char *block = malloc(1); free(block); return *block;", /freed block is used/],
    ["void (*slot)(void) = 0; slot();", /called an empty slot/],
    ["return 1 / (argc - argc);", /divided by zero/],
    ["return main(argc, argv) + 1;", /browser's limit on nested calls/],
  ])
    assert.match(await press("run", `#include <stdlib.h>\nint main(int argc, char **argv) { ${body} }\n`), sentence);
});

test("an exercise is graded, and the work survives a reload", async () => {
  await command("/url", { url: `${host.url}exercises/rook/index.html` });
  assert.equal(await press("grade"), "It does not pass yet.");
  assert.match(await textOf("verdict-text"), /still holds Queen_canAttack/);
  assert.match(await press("grade", fs.readFileSync("exercises/solutions/rook.c", "utf8")), /It passes/);
  await command("/refresh", {});
  assert.match(await textOf("editor"), /Rook_canAttack/);
});
