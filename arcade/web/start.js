// Starts the arcade, or says why it cannot. It stands in for the `load` of macroquad's loader, which tells
// only the console of a failure.

const PROGRAM = "walker-arcade.wasm";

/**
 * Takes the canvas away, and says what went wrong. The first cause stays, as later ones follow from it.
 * @param {unknown} cause
 * @returns {void}
 */
function fail(cause) {
  if (canvas.hidden) return;
  const status = /** @type {HTMLElement} */ (document.querySelector("#status"));
  const text = cause instanceof Error ? cause.message : String(cause);
  status.textContent = `The arcade cannot run: ${text}. Reload the page to try again.`;
  [status.hidden, canvas.hidden] = [false, true];
  console.error(cause);
}

/** @returns {Promise<WebAssembly.Module>} */
async function download() {
  if (location.protocol === "file:") throw new Error("it must be served, and not opened as a file");
  const response = await fetch(PROGRAM).catch(() => {
    throw new Error(`${PROGRAM} could not be fetched`);
  });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${PROGRAM}`);
  try {
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    throw new Error(`${PROGRAM} is damaged or cut short (${error})`);
  }
}

/** @returns {Promise<void>} */
async function start() {
  if (typeof WebAssembly === "undefined") throw new Error("this browser has no WebAssembly");
  if (!document.createElement("canvas").getContext("webgl")) throw new Error("this browser has no WebGL");
  const program = await download();
  register_plugins(plugins);
  add_missing_functions_stabs(program);
  const { exports } = await WebAssembly.instantiate(program, importObject);
  [wasm_memory, wasm_exports] = [exports.memory, exports];
  init_plugins(plugins);
  addEventListener("error", (event) => fail(event.error ?? event.message));
  canvas.addEventListener("webglcontextlost", () => fail("the browser has taken WebGL away"));
  /** @type {() => void} */ (exports.main)();
  /** @type {HTMLElement} */ (document.querySelector("#status")).hidden = true;
}

// If the loader is missing, its tag has said so.
if ("importObject" in globalThis) start().catch(fail);
