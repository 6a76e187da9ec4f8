// Playing on a phone, with fingers alone.
import assert from "node:assert/strict";

import { COLOURS, LAB_ROW, find, isStill, menu, settle, until } from "./sight.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./sight.mjs").Box} Box */
/** @typedef {[number, number]} Point */

const PHONES = { upright: { width: 360, height: 640 }, sideways: { width: 640, height: 360 } };

/**
 * @param {Page} page
 * @param {Point[]} points
 * @returns {Promise<void>}
 */
async function tap(page, ...points) {
  for (const point of points) {
    await page.touchscreen.tap(...point);
    await settle(page);
  }
}

/**
 * Keeps a finger on each point until something is done.
 * @template T
 * @param {Page} page
 * @param {Point[]} points
 * @param {() => Promise<T>} meanwhile
 * @returns {Promise<T>}
 */
async function hold(page, points, meanwhile) {
  const screen = await page.context().newCDPSession(page);
  const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  const outcome = await meanwhile();
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return outcome;
}

/**
 * @param {Page} page
 * @returns {Promise<string>}
 */
async function playGame(page) {
  await tap(page, (await menu(page)).row(0));
  const stick = await until(page, { colour: COLOURS.stick }, "the stick");
  const jump = await until(page, { colour: COLOURS.action }, "the jump button");
  const tools = await until(page, { colour: COLOURS.tool }, "the tools");
  const [pause, leave] = /** @type {Point[]} */ ([tools.left + 20, tools.right - 20].map((x) => [x, tools.y]));

  // Both phones have the scores above this row, and the player below it.
  const climber = { colour: COLOURS.climber, top: 180 };
  const waiting = await until(page, climber, "the player");
  /** @type {Point} */
  const right = [stick.right - 15, stick.y];
  await hold(page, [right], () => until(page, climber, "a walk", ({ x }) => x > waiting.x + 6));
  await settle(page);
  const start = await until(page, climber, "the player");
  // The girder slopes, so a long walk would rise as far as a jump.
  const isLeap = (/** @type {Box} */ { x, bottom }) => x > start.x + 3 && x < start.x + 50 && bottom < start.bottom - 6;
  const leap = await hold(page, [right, [jump.x, jump.y]], () => until(page, climber, "a jump to the right", isLeap));

  await tap(page, pause);
  assert(await isStill(page), "the pad did not pause");
  await tap(page, leave);
  assert.equal(await find(page, { colour: COLOURS.stick }), null, "the pad did not leave the game");
  return `two fingers made the player leap from x = ${start.x.toFixed()} to ${leap.x.toFixed()}`;
}

/**
 * @param {Page} page
 * @param {number} width The phone's.
 * @returns {Promise<string>}
 */
async function playLab(page, width) {
  const row = (await menu(page)).row(LAB_ROW);
  await tap(page, row, row);
  const stick = await until(page, { colour: COLOURS.stick }, "the stick");
  const world = await until(page, { colour: COLOURS.labSky }, "the lab");
  assert(world.width >= Math.min(width, 320) * 0.8, `the world is only ${world.width} wide`);

  const player = { colour: COLOURS.labPlayer };
  const start = await until(page, player, "the player");
  await hold(page, [[stick.right - 15, stick.y]], () => until(page, player, "a walk", ({ x }) => x > start.x + 12));
  return `the world is ${world.width.toFixed()} wide, and the player walked`;
}

/** @type {import("./sight.mjs").Check[]} */
export const TOUCH = Object.entries(PHONES).flatMap(([name, viewport]) => {
  const device = { viewport, hasTouch: true, isMobile: true };
  return [
    { name: `${name}-game`, device, run: playGame },
    { name: `${name}-lab`, device, run: (page) => playLab(page, viewport.width) },
  ];
});
