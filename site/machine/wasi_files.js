// WASI's calls for files (preview 1). Each returns 0 or an error's number.
//
// The packages that offer these copy a whole file at each write, and cannot share an open file
// between two programs, as a parent and its child do.
import { File, OpenFile, plainPath } from "./disk.js";
/** @import {Process} from "./process.js" */

export const BAD_FILE = 8;
export const ROOT = 3; // the C library looks for its root folder at this number
const [EXISTS, INVALID, IS_A_FOLDER, NO_SUCH_FILE, NOT_A_FOLDER, NOT_EMPTY] = [20, 28, 31, 44, 54, 55];
const [CREATE, ONLY_A_FOLDER, ONLY_NEW, TRUNCATE] = [1, 2, 4, 8];
const APPEND = 1;
const RIGHTS_TO_SEEK = 0b100100;

/** @param {File} file */
const typeOf = (file) => (file.isFolder ? 3 : file.isDiscarded || file.isTerminal ? 2 : 4);

/**
 * The first argument of each is a file's number, which the caller has found to be open.
 * @param {Process} process @returns {Record<string, (...values: any[]) => number | void>}
 */
export function callsForFiles(process) {
  const { files, memory, disk } = process;

  /** No path leads out of the program's root folder, except that of /dev/null.
   * @param {number[]} place a folder's number, and the address and size of a path in it */
  function pathAt(...[folder, address, size]) {
    const path = plainPath(memory.text(address, size));
    return path === "/dev/null" ? path : plainPath(files[folder].path + path);
  }

  /** @param {number} list @param {number} count @param {(piece: Uint8Array) => number} use */
  function eachPiece(list, count, use) {
    let total = 0;
    for (let at = list; at < list + 8 * count; at += 8)
      total += use(memory.at(memory.get32(at), memory.get32(at + 4)));
    return total;
  }

  /** @param {File} file @param {number} position @param {number} list @param {number} count */
  function read(file, position, list, count) {
    return eachPiece(list, count, (piece) => {
      const bytes = file.bytes.subarray(position, position + piece.length);
      piece.set(bytes);
      position += bytes.length;
      return bytes.length;
    });
  }

  /** @param {File | undefined} file @param {number} address */
  function describe(file, address) {
    if (!file) return NO_SUCH_FILE;
    memory.at(address, 64).fill(0)[16] = typeOf(file);
    memory.set64(address + 8, file.number);
    memory.set64(address + 24, 1);
    memory.set64(address + 32, file.size);
  }

  /** @param {string} folder */
  const entriesOf = (folder) =>
    disk.namesIn(folder).map((name, index) => {
      const file = disk.find(`${folder}/${name}`) ?? new File();
      const letters = new TextEncoder().encode(name);
      const head = new Uint32Array([index + 1, 0, file.number, 0, letters.length, typeOf(file)]);
      return [...new Uint8Array(head.buffer), ...letters];
    });

  return {
    fd_close: (number) => void delete files[number],
    fd_sync() {},
    fd_prestat_get: (number, result) =>
      number === ROOT ? void memory.at(result, 8).set([0, 0, 0, 0, 1, 0, 0, 0]) : BAD_FILE,
    fd_prestat_dir_name: (_, result) => memory.at(result, 1).set(["/".charCodeAt(0)]),
    fd_fdstat_get(number, result) {
      const { file, isAppending } = files[number];
      const state = memory.at(result, 24).fill(0xff).fill(0, 0, 8);
      state.set([typeOf(file), 0, isAppending ? APPEND : 0]);
      if (file.isTerminal) state[8] &= ~RIGHTS_TO_SEEK;
    },
    fd_fdstat_set_flags: (number, flags) => void (files[number].isAppending = !!(flags & APPEND)),
    fd_filestat_get: (number, result) => describe(files[number].file, result),
    fd_filestat_set_size: (number, size) => files[number].file.resize(Number(size)),
    fd_read(number, list, count, result) {
      const open = files[number];
      if (open.file.isFolder) return IS_A_FOLDER;
      const size = read(open.file, open.position, list, count);
      open.position += size;
      memory.set32(result, size);
    },
    fd_pread: (number, list, count, position, result) =>
      memory.set32(result, read(files[number].file, Number(position), list, count)),
    fd_write(number, list, count, result) {
      if (files[number].file.isFolder) return IS_A_FOLDER;
      const size = eachPiece(list, count, (piece) => (files[number].write(piece), piece.length));
      memory.set32(result, size);
    },
    fd_seek(number, distance, from, result) {
      const open = files[number];
      const position = [0, open.position, open.file.size][from] + Number(distance);
      if (!(position >= 0)) return INVALID;
      memory.set64(result, (open.position = position));
    },
    fd_tell: (number, result) => memory.set64(result, files[number].position),
    fd_readdir(number, address, size, first, result) {
      const bytes = entriesOf(files[number].path).slice(Number(first)).flat().slice(0, size);
      memory.at(address, size).set(bytes);
      memory.set32(result, bytes.length);
    },
    path_open(folder, _, address, size, wishes, _rights, _inherited, flags, result) {
      const path = pathAt(folder, address, size);
      const old = disk.find(path);
      if (old && wishes & ONLY_NEW) return EXISTS;
      if (old && wishes & ONLY_A_FOLDER && !old.isFolder) return NOT_A_FOLDER;
      if (old?.isFolder && wishes & (CREATE | TRUNCATE)) return IS_A_FOLDER;
      if (!old && !(wishes & CREATE && disk.find(`${path}/..`)?.isFolder)) return NO_SUCH_FILE;
      const open = new OpenFile(old, path);
      if (!old) disk.put(path, open.file);
      if (!old || wishes & TRUNCATE) open.file.resize(0);
      open.isAppending = !!(flags & APPEND);
      memory.set32(result, process.add(open, ROOT + 1));
    },
    path_filestat_get: (folder, _, address, size, result) =>
      describe(disk.find(pathAt(folder, address, size)), result),
    path_readlink: (...place) => (disk.find(pathAt(...place)) ? INVALID : NO_SUCH_FILE),
    path_create_directory: (...place) =>
      disk.find(pathAt(...place)) ? EXISTS : disk.makeFolder(pathAt(...place)),
    path_remove_directory(...place) {
      if (disk.namesIn(pathAt(...place)).length > 0) return NOT_EMPTY;
      return disk.remove(pathAt(...place)) ? 0 : NO_SUCH_FILE;
    },
    path_unlink_file(...place) {
      if (disk.find(pathAt(...place))?.isFolder) return IS_A_FOLDER;
      return disk.remove(pathAt(...place)) ? 0 : NO_SUCH_FILE;
    },
    path_rename(...places) {
      const [from, to] = [pathAt(...places), pathAt(...places.slice(3))];
      const file = disk.find(from);
      if (!file || file.isFolder) return file ? IS_A_FOLDER : NO_SUCH_FILE;
      disk.remove(from);
      disk.put(to, file);
    },
  };
}
