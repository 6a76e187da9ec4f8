// Runs the harness of `.ci/targets`, as built for bare wasm, in headless Chromium: CHROMIUM=PROGRAM node wasm.mjs FILE.
import { readFileSync } from "node:fs";

import { chromium } from "playwright-core";

import { runHarness } from "../targets/harness.mjs";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-quic"] });
try {
  const page = await browser.newPage();
  console.log(await page.evaluate(runHarness, readFileSync(process.argv[2], "base64")));
} finally {
  await browser.close();
}
