// usage: node cc.js ARGUMENT...
// The browser's compiler as a command, so that the project's own Makefile can build for the browser.
// It sees the current folder as /, and the compiler's headers and libraries as /usr.
import fs from "node:fs";
import { Disk, File, OpenFile, plainPath } from "../machine/disk.js";
import { Machine } from "../machine/machine.js";
import { loadCompiler, SYSTEM_FOLDER } from "./clang.js";

/** Reads each file from the real disk when it is first asked for. */
class RealDisk extends Disk {
  /** @param {string} path */
  find(path) {
    const plain = plainPath(path);
    const real = /^\/usr(\/|$)/.test(plain) ? `${SYSTEM_FOLDER}${plain}` : `.${plain}`;
    const status = this.files.has(plain) ? undefined : fs.statSync(real, { throwIfNoEntry: false });

    if (status?.isDirectory()) this.makeFolder(plain);
    else if (status) this.put(plain, new File(fs.readFileSync(real)));
    return super.find(plain);
  }
}

const words = process.argv.slice(2);
const disk = new RealDisk();
const files = [words.includes("-") ? fs.readFileSync(0) : "", "", ""].map(
  (contents) => new OpenFile(new File(contents)),
);

process.exitCode = new Machine(loadCompiler(), disk).run(["cc", ...words], { files, settings: [] });
for (const [path, file] of disk.files) {
  if (file.isChanged && !/^\/(tmp|dev)\//.test(path)) fs.writeFileSync(`.${path}`, file.bytes);
}
process.stdout.write(files[1].file.bytes);
process.stderr.write(files[2].file.bytes);
