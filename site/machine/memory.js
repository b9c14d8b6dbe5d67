// Reads and writes the memory of a running program.

const decoder = new TextDecoder();

export class Memory {
  #bytes = new Uint8Array(0);
  #numbers = new DataView(this.#bytes.buffer);

  /** @param {() => ArrayBuffer} currentBuffer it is replaced whenever the memory grows */
  constructor(currentBuffer) {
    this.currentBuffer = currentBuffer;
  }

  /** A range outside the memory is a trap, as it is for the program's own code.
   * @param {number} address @param {number} size */
  at(address, size) {
    const [start, end] = [address >>> 0, (address >>> 0) + (size >>> 0)];

    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.currentBuffer());
      this.#numbers = new DataView(this.#bytes.buffer);
    }
    if (end > this.#bytes.length) throw new WebAssembly.RuntimeError("memory out of bounds");
    return this.#bytes.subarray(start, end);
  }

  /** @param {number} address @param {number} size */
  #numbersFor(address, size) {
    if ((address >>> 0) + size > this.#bytes.length) this.at(address, size);
    return this.#numbers;
  }

  /** @param {number} address */
  get32(address) {
    return this.#numbersFor(address, 4).getInt32(address, true);
  }

  /** @param {number} address */
  get64(address) {
    return Number(this.#numbersFor(address, 8).getBigUint64(address, true));
  }

  /** @param {number} address @param {number} value */
  set32(address, value) {
    this.#numbersFor(address, 4).setInt32(address, value, true);
  }

  /** @param {number} address @param {number} value */
  set64(address, value) {
    this.#numbersFor(address, 8).setBigInt64(address, BigInt(Math.round(value)), true);
  }

  /** @param {number} address @param {number} size */
  text(address, size) {
    return decoder.decode(this.at(address, size));
  }

  /** @param {number} address of a C string */
  string(address) {
    this.at(address, 1);
    return this.text(address, this.#bytes.indexOf(0, address) - address);
  }

  /** @param {number} address of an array of C strings that ends with NULL */
  strings(address) {
    const found = [];

    for (; this.get32(address) !== 0; address += 4) found.push(this.string(this.get32(address)));
    return found;
  }
}
