// Files in memory. A program and the compiler see no others.

const encoder = new TextEncoder();
const decoder = new TextDecoder();
let lastNumber = 0;

/** A write has gone past a file's limit. */
export class TooLarge extends Error {}

export class File {
  number = ++lastNumber; // what stat gives as its inode
  isFolder = false;
  isDiscarded = false; // as /dev/null
  isTerminal = false;
  isFull = false;
  limit = 128 << 20;
  /** @type {(() => void) | undefined} */
  onWrite;

  /** @param {Uint8Array | string} contents which are never changed in place */
  constructor(contents = new Uint8Array(0)) {
    this.room = typeof contents === "string" ? encoder.encode(contents) : contents;
    this.size = this.room.length;
    this.isChanged = false;
  }

  get bytes() {
    return this.room.subarray(0, this.size);
  }

  get text() {
    return decoder.decode(this.bytes);
  }

  /** @param {number} size */
  resize(size) {
    this.isFull ||= size > this.limit;
    if (size > this.limit) throw new TooLarge();
    if (!this.isChanged || size > this.room.length || size < this.size) {
      const room = new Uint8Array(Math.max(size, Math.min(2 * size, this.limit)));
      room.set(this.room.subarray(0, Math.min(size, this.size)));
      this.room = room;
    }
    this.size = size;
    this.isChanged = true;
  }

  /** @param {Uint8Array} bytes @param {number} position */
  write(bytes, position) {
    if (this.isDiscarded) return;
    this.resize(Math.max(this.size, position + bytes.length));
    this.room.set(bytes, position);
    this.onWrite?.();
  }
}

/** A file as one call of open has it. Copies made by dup share the position. */
export class OpenFile {
  position = 0;
  isAppending = false;

  constructor(file = new File(), path = "") {
    this.file = file;
    this.path = path;
  }

  /** @param {Uint8Array | string} contents */
  write(contents) {
    const bytes = typeof contents === "string" ? encoder.encode(contents) : contents;

    if (this.isAppending) this.position = this.file.size;
    this.file.write(bytes, this.position);
    this.position += bytes.length;
  }
}

export const nowhere = () => new OpenFile(Object.assign(new File(), { isDiscarded: true }));

/** Without ".", ".." or doubled slashes. @param {string} path */
export function plainPath(path) {
  const names = [];

  for (const name of path.split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

export class Disk {
  /** @type {Map<string, File>} by plain path */
  files = new Map();

  /** @param {Record<string, Uint8Array | string>} contents by path */
  constructor(contents = {}) {
    this.makeFolder("/tmp");
    this.put("/dev/null", nowhere().file);
    this.putAll(contents);
  }

  /** @param {string} path */
  find(path) {
    return this.files.get(plainPath(path));
  }

  /** @param {string} path */
  makeFolder(path) {
    if (!this.files.has(plainPath(path)))
      this.put(path, Object.assign(new File(), { isFolder: true }));
  }

  /** @param {string} path @param {File} file */
  put(path, file) {
    this.files.set(plainPath(path), file);
    this.makeFolder(`${path}/..`);
  }

  /** @param {Record<string, Uint8Array | string>} contents by path */
  putAll(contents) {
    for (const [path, each] of Object.entries(contents)) this.put(path, new File(each));
  }

  /** @param {string} path */
  remove(path) {
    return this.files.delete(plainPath(path));
  }

  /** @param {string} folder */
  namesIn(folder) {
    const start = plainPath(folder).replace(/\/?$/, "/");
    const inside = [...this.files.keys()].filter((path) => path.startsWith(start));

    return inside.map((path) => path.slice(start.length)).filter((name) => /^[^/]+$/.test(name));
  }
}
