// `make bench`: a Run and a verdict in Chromium, beside the same work done with make.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { press, read, type, visitor } = require("./support.cjs");

const FILE = "build/bench-answer.c";
const RUN = ["replay", "trace", "run"]; // the Run button gives the results of all three

/** @param {() => unknown} action */
async function seconds(action) {
  const started = performance.now();
  await action();
  return (performance.now() - started) / 1000;
}

/** @param {string[]} targets @param {string[]} settings */
function make(targets, settings) {
  for (const target of targets) {
    const { status, stderr } = spawnSync("make", ["-s", target, ...settings], { encoding: "utf8" });
    if (status !== 0) throw new Error(stderr);
  }
}

/**
 * The best of five on each side. The file is new each time, so that no earlier build is used.
 * @param {Awaited<ReturnType<visitor>>} guest @param {string} exercise
 * @param {string} button @param {string[]} targets @param {string[]} settings
 */
async function compare(guest, exercise, button, targets, settings) {
  const page = await guest.open(`exercises/${exercise}/index.html`);
  const [browser, native] = [[], []];

  for (let round = 0; round <= 5; round++) {
    const text = `/* ${Math.random()} */\n${read(`exercises/solutions/${exercise}.c`)}`;
    fs.writeFileSync(FILE, text);
    await type(page, text);
    browser.push(await seconds(() => press(page, button)));
    native.push(await seconds(() => make(targets, settings)));
    const said = await page.textContent("#status");
    if (!/^(Finished|It passes)/.test(said)) throw new Error(said);
  }
  await page.close();
  const [later, usual] = [Math.min(...browser.slice(1)), Math.min(...native.slice(1))];
  console.log(
    `  ${exercise}, ${button.slice(1)}: ${browser[0].toFixed(1)} s at first, and then ${later.toFixed(2)} s, ` +
      `against ${usual.toFixed(2)} s with make; target at most 2 times: ${later <= 2 * usual ? "met" : "MISSED"}`,
  );
}

async function main() {
  const guest = await visitor();

  console.log("In a browser");
  try {
    await compare(guest, "rook", "#run", RUN, [`CLASS=${FILE}`, "N=4"]);
    console.log(`  downloaded so far: ${(guest.host.bytes / 1e6).toFixed(1)} MB; target at most 35`);
    await compare(guest, "shapes", "#run", RUN, [`PROGRAM=${FILE}`]);
    await compare(guest, "rook", "#grade", ["grade"], ["EX=rook", `CLASS=${FILE}`]);
    await compare(guest, "expression", "#grade", ["grade"], ["EX=expression", `CLASS=${FILE}`]);
  } finally {
    await guest.close();
  }
}

main();
