// Tries the built page in headless Chromium: CHROMIUM=PROGRAM node check.mjs FOLDER [CHECK...].
// It knows nothing of the program but its pixels. A failure leaves a picture beside the folder.
import { chromium } from "playwright-core";

import { KEYBOARD } from "./keyboard.mjs";
import { LOADING } from "./loading.mjs";
import { PICTURE } from "./picture.mjs";
import { serve } from "./serve.mjs";
import { settle } from "./sight.mjs";
import { TOUCH } from "./touch.mjs";

const ALL = [...KEYBOARD, ...TOUCH, ...PICTURE, ...LOADING];

const [folder, ...names] = process.argv.slice(2);
const unknown = names.find((name) => !ALL.some((check) => check.name === name));
if (unknown) throw new Error(`there is no check named ${unknown}`);

const server = await serve(folder);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});
try {
  for (const check of ALL.filter(({ name }) => names.length === 0 || names.includes(name))) {
    const page = await browser.newPage(check.device);
    /** @type {Set<string>} */
    const faults = new Set();
    try {
      await check.prepare?.(page);
      if (!check.isBroken) {
        page.on("pageerror", (error) => faults.add(error.message));
        page.on("console", (line) => line.type() === "error" && faults.add(line.text()));
      }
      await page.goto(server.url);
      if (!check.isBroken) {
        await page.locator("#status").waitFor({ state: "hidden", timeout: 120_000 });
        await settle(page);
      }
      console.log(`${check.name}: ${await check.run(page)}`);
    } catch (error) {
      faults.add(String(error));
    }
    if (faults.size > 0) {
      console.error(`${check.name}: ${[...faults].join("\n")}`);
      process.exitCode = 1;
      await page.screenshot({ path: `${folder}-${check.name}.png` });
    }
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
