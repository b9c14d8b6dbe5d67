// The tools in the browser say what the same tools say on this machine.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { after, before, test } = require("node:test");
const { ask, pageWithWorker, projectAt, read, visitor } = require("./support.cjs");

let guest, page;
before(async () => {
  guest = await visitor();
  page = await pageWithWorker(guest);
});
after(() => guest.close());

async function inBrowser(place, settings) {
  const news = await ask(page, { kind: "run", project: projectAt(place, settings), folder: "work" });
  const textOf = (kind) => news.flatMap((each) => (each.kind === kind ? each.text : [])).join("");

  assert.ok(news[0].isBuilt, news[0].text);
  return { trace: textOf("trace"), output: textOf("output"), ending: textOf("ended") };
}

// Both of its streams, with the folder called what it is in the browser.
function native(target, place, ...settings) {
  const subject = place.endsWith("_queen.c") ? "CLASS" : "PROGRAM";
  const words = ["-c", 'make -s "$@" 2>&1', "make", target, `${subject}=${place}`, ...settings];

  return spawnSync("sh", words, { encoding: "utf8" })
    .stdout.replace(/^make.*\*\*\*.*\n/m, "")
    .replaceAll(`${place.replace(/\/\w+\.c$/, "")}/`, "work/");
}

for (const name of fs.readdirSync("docs/examples")) {
  test(`${name} has the same trace and output`, async () => {
    const place = `docs/examples/${name}`;
    const size = name.endsWith("_queen.c") ? ["N=5"] : [];
    const { trace, output } = await inBrowser(place, { size: 5 });

    assert.ok(trace.split("\n").length > 5);
    assert.equal(trace, native("trace", place, ...size));
    assert.equal(output, native("run", place, ...size));
  });
}

const FAULTS = {
  "NULL": "int *none = NULL;\nreturn none[2];",
  "a use after free": "free(block);\nreturn *block;",
  "a use after realloc": "char *moved = realloc(block, 4000);\nreturn *block + *moved;",
  "a double free": "free(block);\nfree(block);",
  "a free of a local": "char *local = letters;\nfree(local);",
  "a write past a block": "block[7 + argc] = 1;",
  "a read before a block": "return block[-argc];",
  "a write past a local": "letters[3 + argc] = 1;",
  "a write past a global": "counts[2 + argc] = 1;",
  "strcpy past a block": 'char *text = "far too many letters";\nstrcpy(block, text);',
  "a local whose block has ended": "int *kept;\n{ int inner = argc; kept = &inner; }\nreturn *kept;",
};

for (const [name, body] of Object.entries(FAULTS)) {
  test(`${name} gets the same sentence`, async () => {
    const place = "build/site-faults/fault.c";
    const start = "int counts[3];\nint main(int argc, char **argv)\n{\nchar letters[4], *block = malloc(8);";
    fs.mkdirSync("build/site-faults", { recursive: true });
    fs.writeFileSync(place, `#include <stdlib.h>\n#include <string.h>\n${start}\n${body}\n}\n`);
    const sentences = native("run", place).match(/queens: .*/g);

    assert.match(sentences.at(-1), /fault\.c:\d/);
    assert.equal((await inBrowser(place)).ending, sentences.join("\n"));
  });
}

// Megabytes, in all the processes of the browser's pages and workers.
async function memoryInUse() {
  const session = await guest.browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /VmRSS:\s*(\d+)/.exec(read(`/proc/${id}/status`))[1] / 1024);

  await session.detach();
  return sizes.reduce((sum, size) => sum + size);
}

// The compiler has its own words, a pointer has 4 bytes, and the stack ends sooner.
const withoutWhatMayDiffer = (verdict) =>
  `${verdict}\n`
    .replace(/^\S+:\d+: (error|warning): .*\n( {4}.*\n)*/gm, "")
    .replace(/\s+/g, " ")
    .replace(/\d+ bytes/g, "some bytes")
    .replace(/in runaway recursion, .*? end,|at the browser's limit on nested calls, .*? machine's,/, "deep")
    .replaceAll("- ", "-")
    .trim();

// These mistakes read one struct as another, so what they find depends on a pointer's size.
const READS_GARBAGE = /^call in Sum_evaluate|^called by name.*Number_evaluate/;
const withoutWhatWasGot = (verdict) => verdict.replace(/^ {2}Got: .*/m, "");

test("every starter, answer and planted mistake gets the same verdict, and memory stays flat", async (t) => {
  const cases = JSON.parse(read("build/native-verdicts.json"));
  const [sizes, differences] = [[], []];

  assert.ok(cases.length > 200);
  for (const { exercise, label, files, text } of cases) {
    const verdict = (await ask(page, { kind: "grade", exercise, files })).at(-1);
    const texts = READS_GARBAGE.test(label) ? [verdict.text, text].map(withoutWhatWasGot) : [verdict.text, text];

    sizes.push(await memoryInUse());
    if (files[0].text.includes("pause();")) assert.match(verdict.text, /a browser sends no signals/);
    else if (new Set(texts.map(withoutWhatMayDiffer)).size > 1) differences.push(label, ...texts);
  }
  assert.equal(differences.length, 0, differences.join("\n"));
  // The size goes up and down as garbage is collected, so the low points are compared.
  const [early, late] = [sizes.slice(20, 70), sizes.slice(-50)].map((some) => Math.round(Math.min(...some)));
  t.diagnostic(`${cases.length} verdicts; ${early} MB early, and ${late} MB late`);
  assert.ok(late < early * 1.2, `${early} MB grew to ${late} MB`);
});
