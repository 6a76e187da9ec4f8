// Looking at the page's pixels. Places are in CSS pixels, and every wait is counted in frames, so a slow
// machine only takes longer.

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ left: number, top: number, right: number, bottom: number, x: number, y: number, width: number }} Box */
/** @typedef {{ colour: number, top?: number, others?: boolean }} Sought */

/**
 * One thing to try on a page of its own.
 * @typedef {object} Check
 * @property {string} name
 * @property {import("playwright-core").BrowserContextOptions} device
 * @property {(page: Page) => Promise<unknown>} [prepare] Runs before the page is opened.
 * @property {boolean} [isBroken] The page is meant not to start, and may log errors.
 * @property {(page: Page) => Promise<string>} run Throws, or says what was seen.
 */

export const COLOURS = {
  margin: 0x090a14,
  climber: 0x25b3ad,
  labPlayer: 0xff9442,
  labSky: 0x18213a,
  stick: 0x232a47,
  action: 0x3d3a78,
  tool: 0x1c2238,
};

/** It holds the games' screen at twice its size. */
export const DESKTOP = { viewport: { width: 768, height: 480 } };

/** The most frames for anything to come about. The slowest is the start of a level, which takes 90 steps. */
const PATIENCE = 300;
/** For so many frames, what should keep still must. */
export const STILLNESS = 20;

/**
 * The box around a colour in the next frame, from a row down; or around all `others`.
 * @param {Page} page
 * @param {Sought} sought
 * @returns {Promise<Box | null>}
 */
export function find(page, sought) {
  return page.evaluate(async ({ colour, top: from = 0, others = false }) => {
    // The game asked for this frame first, so it has drawn; and the canvas is not cleared until later.
    await new Promise(requestAnimationFrame);
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const { width, height } = canvas;
    const density = width / canvas.clientWidth;
    const copy = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
    );
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let y = Math.ceil(from * density); y < height; y += 1) {
      for (let x = 0, at = y * width * 4; x < width; x += 1, at += 4) {
        if ((((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === colour) === others) continue;
        left = Math.min(left, x);
        right = Math.max(right, x + 1);
        top = Math.min(top, y);
        bottom = y + 1;
      }
    }
    if (left >= right) return null;
    [left, top, right, bottom] = [left, top, right, bottom].map((edge) => edge / density);
    return { left, top, right, bottom, x: (left + right) / 2, y: (top + bottom) / 2, width: right - left };
  }, sought);
}

/**
 * Waits until a colour is seen in a box that passes a test, and gives that box.
 * @param {Page} page
 * @param {Sought} sought
 * @param {string} what For the error.
 * @param {(box: Box) => boolean} test
 * @returns {Promise<Box>}
 */
export async function until(page, sought, what, test = () => true) {
  for (let frame = 0; frame < PATIENCE; frame += 1) {
    const box = await find(page, sought);
    if (box && test(box)) return box;
  }
  throw new Error(`${PATIENCE} frames did not show ${what}`);
}

/**
 * Lets what was just pressed be read and drawn.
 * @param {Page} page
 * @returns {Promise<void>}
 */
export function settle(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
  });
}

/**
 * Whether the picture stays the same for a while.
 * @param {Page} page
 * @returns {Promise<boolean>}
 */
export async function isStill(page) {
  await settle(page);
  return page.evaluate(async (frames) => {
    const pictures = new Set();
    const start = performance.now();
    // Sprites change by the clock, however fast the frames come.
    for (let frame = 0; pictures.size < 2 && (frame < frames / 4 || performance.now() - start < 1000); frame += 1) {
      await new Promise(requestAnimationFrame);
      pictures.add(document.querySelector("canvas")?.toDataURL());
    }
    return pictures.size === 1;
  }, STILLNESS);
}

/**
 * Where the menu is: its scale, and the place of each row of its list. Its sky reaches both sides, and
 * a rule runs along its foot.
 * @param {Page} page
 * @returns {Promise<{ scale: number, top: number, row(place: number): [number, number] }>}
 */
export async function menu(page) {
  const { left, bottom, width } = await until(page, { colour: COLOURS.margin, others: true }, "the menu");
  const scale = width / 256;
  const top = bottom - 240 * scale;
  return { scale, top, row: (place) => [left + 50 * scale, top + (51 + 15 * place) * scale] };
}

/** The lab's row in the menu. */
export const LAB_ROW = 6;
