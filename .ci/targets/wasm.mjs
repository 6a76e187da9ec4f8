// Runs the harness as built for bare wasm: node wasm.mjs FILE. A panic traps, and so fails the run.
import { readFileSync, writeSync } from "node:fs";

const host = {
  write_line(stream, start, length) {
    const bytes = new Uint8Array(instance.exports.memory.buffer, start, length);
    writeSync(stream, `${new TextDecoder().decode(bytes)}\n`);
  },
};
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
process.exitCode = instance.exports.main(0, 0);
