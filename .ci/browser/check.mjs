// Plays the built page in headless Chromium with real keys: CHROMIUM=PROGRAM node check.mjs FOLDER.
// It knows nothing of the program but its pixels, and finds the player by colour. Every wait is counted
// in frames, so a slow machine only takes longer. A failure leaves a picture beside the folder.
import { chromium } from "playwright-core";

import { serve } from "./serve.mjs";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {string[]} keys What opens it from the menu.
 * @property {number} colour One that only the player has, below `top`.
 * @property {number} top The first row of pixels to look at.
 * @property {number} stride More pixels than the player is wide, so that no animation or turn makes one.
 */

/** It holds the games' screen at twice its size. */
const viewport = { width: 768, height: 480 };

/** @type {Place[]} */
const PLACES = [
  { name: "jumpman", keys: ["Enter"], colour: 0x25b3ad, top: 32, stride: 36 },
  { name: "lab", keys: ["ArrowUp", "Enter"], colour: 0xff9442, top: 0, stride: 24 },
];

/** The most frames for anything to come about. The slowest is the start of a level, which takes 90 steps. */
const PATIENCE = 300;
/** For so many frames, a key that is nobody's must leave the player where it is. */
const STILLNESS = 20;

/**
 * The middle of the player's pixels in the next frame. If they are spread wider than a player, something
 * else has the colour too, such as the list of keys before a level, and there is no answer.
 * @param {Page} page
 * @param {Place} place
 * @returns {Promise<number | null>}
 */
function look(page, place) {
  return page.evaluate(async ({ colour, top, stride }) => {
    // The game asked for this frame first, so it has drawn; and the canvas is not cleared until later.
    await new Promise(requestAnimationFrame);
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const { width, height } = canvas;
    const copy = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
    );
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, top, width, height - top);
    let [left, right] = [width, -1];
    for (let at = 0; at < data.length; at += 4) {
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === colour) {
        left = Math.min(left, (at / 4) % width);
        right = Math.max(right, (at / 4) % width);
      }
    }
    return left <= right && right - left < stride ? (left + right) / 2 : null;
  }, place);
}

/**
 * Holds a key until the player's x passes a test, and gives that x; or null after so many frames.
 * @param {Page} page
 * @param {Place} place
 * @param {string} key
 * @param {(x: number) => boolean} test
 * @param {number} frames
 * @returns {Promise<number | null>}
 */
async function holdUntil(page, place, key, test, frames) {
  await page.keyboard.down(key);
  let found = null;
  for (let frame = 0; frame < frames && found === null; frame += 1) {
    const x = await look(page, place);
    found = x !== null && test(x) ? x : null;
  }
  await page.keyboard.up(key);
  return found;
}

/**
 * @param {Page} page
 * @param {Place} place
 * @returns {Promise<void>}
 */
async function open(page, place) {
  await page.waitForFunction("wasm_exports !== undefined", null, { timeout: 120_000 });
  for (const key of place.keys) {
    // The menu reads its keys once a frame, from its second.
    await look(page, place);
    await look(page, place);
    await page.keyboard.press(key);
  }
  // The menu's own glimpse of a game has a player in it.
  await look(page, place);
  await look(page, place);
}

/**
 * @param {Page} page
 * @param {Place} place
 * @returns {Promise<string>} What was seen.
 */
async function play(page, place) {
  /** @type {(key: string, what: string, test: (x: number) => boolean) => Promise<number>} */
  const expect = async (key, what, test) => {
    const x = await holdUntil(page, place, key, test, PATIENCE);
    if (x === null) throw new Error(`the player did not ${what} in ${PATIENCE} frames`);
    return x;
  };
  const start = await expect("KeyY", "appear", () => true);
  const strayed = await holdUntil(page, place, "KeyY", (x) => Math.abs(x - start) > place.stride / 4, STILLNESS);
  if (strayed !== null) throw new Error(`the player went from ${start} to ${strayed} with no key of its own`);
  const right = await expect("ArrowRight", "go right", (x) => x > start + place.stride);
  const left = await expect("ArrowLeft", "come back", (x) => x < right - place.stride);
  return `the player stood at x = ${start.toFixed()}, went right to ${right.toFixed()} and left to ${left.toFixed()}`;
}

const folder = process.argv[2];
const server = await serve(folder);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});
try {
  for (const place of PLACES) {
    const page = await browser.newPage({ viewport });
    /** @type {Set<string>} */
    const faults = new Set();
    page.on("pageerror", (error) => faults.add(error.message));
    page.on("console", (line) => line.type() === "error" && faults.add(line.text()));
    try {
      await page.goto(server.url);
      await open(page, place);
      console.log(`${place.name}: ${await play(page, place)}`);
    } catch (error) {
      faults.add(String(error));
    }
    if (faults.size > 0) {
      console.error(`${place.name}: ${[...faults].join("\n")}`);
      process.exitCode = 1;
      await page.screenshot({ path: `${folder}-${place.name}.png` });
    }
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
