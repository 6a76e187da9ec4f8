// The size and the sharpness of the picture.
import assert from "node:assert/strict";

import { COLOURS, LAB_ROW, menu, settle, until } from "./sight.mjs";

/** @type {import("./sight.mjs").Check[]} */
export const PICTURE = [
  {
    name: "small",
    device: { viewport: { width: 500, height: 420 } },
    async run(page) {
      const { scale } = await menu(page);
      assert(Math.abs(scale - 420 / 240) < 0.02, `the picture is at ${scale} times its size`);
      return `the picture fills the window, at ${scale} times its size`;
    },
  },
  {
    name: "dense",
    device: { viewport: { width: 320, height: 400 }, deviceScaleFactor: 3, hasTouch: true },
    async run(page) {
      const size = await page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ it) => [it.width, it.height]);
      assert.deepEqual(size, [320 * 3, 400 * 3], "the browser stretches the canvas");
      const row = (await menu(page)).row(LAB_ROW);
      await page.touchscreen.tap(...row);
      await settle(page);
      await page.touchscreen.tap(...row);
      await until(page, { colour: COLOURS.labSky }, "the lab", ({ width }) => width > 200);
      return "the canvas has the display's pixels, and a tap lands where it is aimed";
    },
  },
];
