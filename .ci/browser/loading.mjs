// What the page says when it cannot start.
import { DESKTOP } from "./sight.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** @type {[string, RegExp, (page: Page) => Promise<unknown>][]} */
const FAULTS = [
  ["missing", /answered 404/, (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }))],
  ["offline", /wasm could not be fetched/, (page) => page.route("**/*.wasm", (route) => route.abort())],
  ["damaged", /damaged/, (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "\0asm" }))],
  ["no-loader", /bundle.js could not be fetched/, (page) => page.route("**/mq_*.js", (route) => route.abort())],
  ["no-start", /start.js could not be fetched/, (page) => page.route("**/start.js", (route) => route.abort())],
  ["no-webgl", /no WebGL/, (page) => page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null")],
];

/** @type {import("./sight.mjs").Check[]} */
export const LOADING = FAULTS.map(([name, cause, prepare]) => ({
  name,
  device: DESKTOP,
  prepare,
  isBroken: true,
  run: (page) => page.getByText(cause).filter({ visible: true }).innerText(),
}));
