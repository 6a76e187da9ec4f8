// Runs the harness as built for bare wasm: node wasm.mjs FILE.
import { readFileSync } from "node:fs";

import { runHarness } from "./harness.mjs";

console.log(await runHarness(readFileSync(process.argv[2], "base64")));
