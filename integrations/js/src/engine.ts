// Loading the WebAssembly.
import load, * as engine from "../wasm/engine.js";

/** Where a WebAssembly file is, or its bytes. */
export type WasmSource = string | URL | Response | Promise<Response> | BufferSource | WebAssembly.Module;

interface NodeProcess {
  getBuiltinModule?(name: "node:fs"): { readFileSync(path: URL): BufferSource };
}

/**
 * Loads a module once, but tries again after a failure. Node cannot fetch a file.
 * @internal
 */
export function loader<T>(
  instantiate: (options: { module_or_path: WasmSource }) => Promise<T>,
): (source: WasmSource) => Promise<T> {
  const { process } = globalThis as { process?: NodeProcess };
  let loading: Promise<T> | undefined;
  return async (source) => {
    const files =
      source instanceof URL && source.protocol === "file:" ? process?.getBuiltinModule?.("node:fs") : undefined;
    try {
      return await (loading ??= instantiate({ module_or_path: files?.readFileSync(source as URL) ?? source }));
    } catch (error) {
      loading = undefined;
      throw error;
    }
  };
}

const loadEngine = loader(load);
let memory: WebAssembly.Memory | undefined;

/** Loads the engine. Await it once before anything else. It finds `platform-walker/engine.wasm`, unless it is given that. */
export async function init(source?: WasmSource): Promise<void> {
  ({ memory } = await loadEngine(source ?? new URL("../wasm/engine_bg.wasm", import.meta.url)));
}

/** @internal */
export function loaded(): typeof engine {
  if (!memory) throw new Error("platform-walker is not loaded yet: call `await init()` first");
  return engine;
}

/**
 * The engine's memory. A view of it is empty once that has grown.
 * @internal
 */
export function heap(): ArrayBuffer {
  return memory?.buffer ?? new ArrayBuffer(0);
}
