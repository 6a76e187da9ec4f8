// Playing with a keyboard and a mouse.
import assert from "node:assert/strict";

import { COLOURS, DESKTOP, LAB_ROW, STILLNESS, find, isStill, menu, settle, until } from "./sight.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./sight.mjs").Box} Box */

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {string[]} keys What opens it from the menu.
 * @property {number} colour One that only the player has, below `top`.
 * @property {number} top The first row of pixels to look at.
 * @property {number} stride More pixels than the player is wide, so that no animation or turn makes one.
 */

/** @type {Place} */
const GAME = { name: "jumpman", keys: ["Enter"], colour: COLOURS.climber, top: 32, stride: 36 };
/** @type {Place} */
const LAB = { name: "lab", keys: ["ArrowUp", "Enter"], colour: COLOURS.labPlayer, top: 0, stride: 24 };

/**
 * @param {Page} page
 * @param {string[]} keys
 * @returns {Promise<void>}
 */
async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

/**
 * Holds a key until the player passes a test. Pixels that are spread wider than a player are not it: the
 * list of keys before a level has the colour too.
 * @param {Page} page
 * @param {Place} place
 * @param {string} key
 * @param {string} what
 * @param {(player: Box) => boolean} test
 * @returns {Promise<Box>}
 */
async function holdUntil(page, place, key, what, test) {
  await page.keyboard.down(key);
  const player = await until(page, place, `the player ${what}`, (box) => box.width <= place.stride && test(box));
  await page.keyboard.up(key);
  return player;
}

/** A key that is nobody's. */
const IDLE = "KeyU";

/**
 * @param {Page} page
 * @param {Place} place
 * @returns {Promise<Box>}
 */
async function open(page, place) {
  await press(page, ...place.keys);
  return holdUntil(page, place, IDLE, "appear", () => true);
}

/**
 * @param {Page} page
 * @param {Place} place
 * @returns {Promise<string>}
 */
async function play(page, place) {
  const start = await open(page, place);
  await page.keyboard.down(IDLE);
  for (let frame = 0; frame < STILLNESS; frame += 1) {
    const box = await find(page, place);
    const strays = box && box.width <= place.stride && Math.abs(box.x - start.x) > place.stride / 4;
    assert(!strays, `the player went from ${start.x} to ${box?.x} with no key of its own`);
  }
  await page.keyboard.up(IDLE);
  // A German keyboard's Z is KeyY.
  for (const key of ["Space", "KeyY", "KeyZ"]) {
    await holdUntil(page, place, key, `jump with ${key}`, ({ bottom }) => bottom < start.bottom - 6);
    await holdUntil(page, place, IDLE, "land", ({ bottom }) => bottom >= start.bottom - 1);
    // It is drawn on the floor a step or two before it stands there, and a press in the air is lost.
    await settle(page);
    await settle(page);
  }
  const right = await holdUntil(page, place, "ArrowRight", "go right", ({ x }) => x > start.x + place.stride);
  const left = await holdUntil(page, place, "ArrowLeft", "come back", ({ x }) => x < right.x - place.stride);
  return `the player jumped at x = ${start.x}, went right to ${right.x} and left to ${left.x}`;
}

/**
 * Headless Chromium has no other window to give the focus to, so the page is told as it would be.
 * @param {Page} page
 * @param {boolean} hasFocus
 * @returns {Promise<void>}
 */
function setFocus(page, hasFocus) {
  return page.evaluate((hasFocus) => {
    document.hasFocus = () => hasFocus;
    dispatchEvent(new Event(hasFocus ? "focus" : "blur"));
  }, hasFocus);
}

/** @type {import("./sight.mjs").Check[]} */
export const KEYBOARD = [
  ...[GAME, LAB].map((place) => ({
    name: place.name,
    device: DESKTOP,
    run: (/** @type {Page} */ page) => play(page, place),
  })),
  {
    name: "click",
    device: DESKTOP,
    async run(page) {
      await page.mouse.click(...(await menu(page)).row(LAB_ROW));
      await until(page, { colour: COLOURS.labSky }, "the lab", ({ width }) => width > 400);
      return "one click opened the lab";
    },
  },
  {
    name: "focus",
    device: DESKTOP,
    async run(page) {
      await open(page, GAME);
      assert(!(await isStill(page)), "the game does not run");
      await setFocus(page, false);
      assert(await isStill(page), "the game runs on without the focus");
      await setFocus(page, true);
      assert(await isStill(page), "the game went on before the player was ready");
      await press(page, "Enter");
      assert(!(await isStill(page)), "Enter did not end the pause");
      return "the game paused until Enter";
    },
  },
  {
    name: "recording",
    device: DESKTOP,
    async run(page) {
      await open(page, LAB);
      await press(page, "Digit1", IDLE, "Escape");
      assert(await find(page, LAB), "one Escape threw the recording away");
      await press(page, "Escape");
      assert.equal(await find(page, LAB), null, "two did not leave the lab");
      return "it took two Escapes to lose";
    },
  },
];
