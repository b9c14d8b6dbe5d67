// The compiler, as the package @yowasp/clang has it. We use two of its files and none of its script,
// and port.mk passes it flags that are not official. So test any other version before you pin it.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import v8 from "node:v8";

const inPackage = (/** @type {string} */ name) =>
  fileURLToPath(new URL(name, import.meta.resolve("@yowasp/clang")));

export const COMPILER_FILE = inPackage("llvm.core.wasm");

/** site/rules.mk unpacks the package's headers and libraries to usr/ in this folder. */
export const SYSTEM_FOLDER = fileURLToPath(new URL("../../system", import.meta.url));

/** For a short run, Node would spend far longer on optimising the compiler than it could save. */
export function loadCompiler() {
  v8.setFlagsFromString("--liftoff-only --wasm-lazy-compilation --wasm-lazy-validation");
  return new WebAssembly.Module(fs.readFileSync(COMPILER_FILE));
}
