/** @typedef {{ memory: WebAssembly.Memory, main(argc: number, argv: number): number }} Harness */

/**
 * Runs the harness as built for bare wasm, and gives what it prints. A panic throws. It names nothing outside itself, so that
 * it can be sent to a browser.
 * @param {string} base64
 * @returns {Promise<string>}
 */
export async function runHarness(base64) {
  /** @type {string[]} */
  const lines = [];
  const host = {
    /** @type {(stream: number, start: number, length: number) => void} */
    write_line(stream, start, length) {
      const line = new TextDecoder().decode(new Uint8Array(harness.memory.buffer, start, length));
      if (stream === 2) throw new Error(line);
      lines.push(line);
    },
  };
  const bytes = await (await fetch(`data:application/wasm;base64,${base64}`)).arrayBuffer();
  const harness = /** @type {Harness} */ ((await WebAssembly.instantiate(bytes, { host })).instance.exports);
  harness.main(0, 0);
  return lines.join("\n");
}
