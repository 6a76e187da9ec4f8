// Gives the package to `browser.test.ts`.
import * as engine from "platform-walker";

await engine.init();
Object.assign(globalThis, { engine });
