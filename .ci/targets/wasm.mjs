// Runs the harness as built for bare wasm: node wasm.mjs FILE. A panic traps, and so fails the run.
import { readFileSync, writeSync } from "node:fs";

/** @typedef {{ memory: WebAssembly.Memory, main(argc: number, argv: number): number }} Harness */

const host = {
  /** @type {(stream: number, start: number, length: number) => void} */
  write_line(stream, start, length) {
    const bytes = new Uint8Array(harness.memory.buffer, start, length);
    writeSync(stream, `${new TextDecoder().decode(bytes)}\n`);
  },
};
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
const harness = /** @type {Harness} */ (instance.exports);
process.exitCode = harness.main(0, 0);
