// A site with an instructor's own exercises. It holds no answer and no hidden check.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");
const { gunzipSync } = require("node:zlib");
const { unzipSync } = require("fflate");
const { SITE } = require("./server.cjs");
const { press, read, type, visitor } = require("./support.cjs");

const ANSWER = `/* ANSWER-TEXT */\n${read("docs/examples/torus_queen.c")}`;
const OWN = {
  "torus/README.md": "# torus: <img id=injected> wrap round\n\nSee [the header](../../src/queen.h).\n",
  "torus/torus.c": read("exercises/can-attack/can-attack.c"),
  "torus/hidden.py": 'from demanding import check\n@check("HIDDEN-TEXT")\ndef hidden(work):\n    pass\n',
  "solutions/torus.c": ANSWER,
  "exam/README.md": "EXAM-TEXT\n",
  "exam/exam.c": read("exercises/can-attack/can-attack.c"),
  "solutions/exam.c": ANSWER,
};

// The text of a file, and of each file that is packed in it.
function textsIn(name, bytes) {
  const start = Buffer.from(bytes.subarray(0, 2)).toString("hex");
  if (name.includes("packs/compiler") || name.includes("packs/python")) return [];
  if (start === "1f8b") return textsIn(name, gunzipSync(bytes));
  if (start === "504b") return Object.entries(unzipSync(bytes)).flatMap((each) => textsIn(...each));
  return [[name, Buffer.from(bytes).toString()]];
}

test("EXERCISES= and EX= add what they add to the handout, and nothing secret", async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "queens-"));
  for (const [name, text] of Object.entries(OWN)) {
    fs.mkdirSync(path.dirname(`${folder}/private/${name}`), { recursive: true });
    fs.writeFileSync(`${folder}/private/${name}`, text);
  }
  fs.cpSync(SITE, `${folder}/usual`, { recursive: true });
  t.after(() => {
    fs.rmSync(SITE, { recursive: true });
    fs.cpSync(`${folder}/usual`, SITE, { recursive: true });
    fs.rmSync(folder, { recursive: true });
  });
  const made = spawnSync("make", ["-s", "site", `EXERCISES=${folder}/private`, "EX=torus"], { encoding: "utf8" });
  assert.equal(made.status, 0, made.stderr);

  const files = fs.readdirSync(SITE, { recursive: true }).filter((name) => fs.statSync(`${SITE}/${name}`).isFile());
  const texts = files.flatMap((name) => textsIn(name, fs.readFileSync(`${SITE}/${name}`)));
  const holding = (part) => texts.filter(([name, text]) => (name + text).includes(part)).map(([name]) => name);
  assert.ok(holding("wrap round").includes("exercises/torus/README.md"));
  for (const secret of ["ANSWER-TEXT", "HIDDEN-TEXT", "EXAM-TEXT", "Historian_findSolution(Queen", folder, `${process.cwd()}/`])
    assert.deepEqual(holding(secret), [], secret);

  const guest = await visitor();
  t.after(() => guest.close());
  const page = await guest.open("exercises/torus/index.html");
  assert.equal(await page.textContent("h1"), "torus: <img id=injected> wrap round");
  assert.equal(await press(page, "#grade"), "It does not pass yet.");
  await type(page, ANSWER);
  assert.match(await press(page, "#grade"), /It passes/);
});
