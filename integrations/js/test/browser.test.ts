import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { withPages } from "./support/browser.js";
import { GOLDENS } from "./support/goldens.js";
import { walker } from "./support/world.js";

declare const engine: typeof import("platform-walker");

test("in Chromium the goldens give the native checksums, and a recording verifies in the walker program", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "walker-"));
  context.after(() => rmSync(folder, { recursive: true }));
  await withPages("test/page", async (open) => {
    const page = await open();
    await page.waitForFunction("globalThis.engine");
    for (const { name, replay, checksum } of GOLDENS)
      assert.equal(await page.evaluate((own) => engine.verifyReplay(own), replay), checksum, name);

    const { file, checksum } = await page.evaluate(() => {
      const map = engine.PlatformMap.fromRows([
        "............",
        "............",
        "...===H==...",
        "......H.....",
        "./#\\..H..~~.",
        "############",
      ]);
      const world = engine.createWalkerWorld({
        map,
        providers: [{ kind: "swing", width: 16, height: 2, pivot: [80, 0], length: 20, period: 2 }],
      });
      world.startRecording();
      const hero = world.add({ x: 36, feet: 16, profile: "acrobat" });
      for (let step = 0; step < 1200; step += 1) {
        world.setIntent(hero, { x: Math.sin(step / 40), jump: world.random() < 0.3, dash: step % 100 === 0 });
        world.step();
      }
      return { file: [...world.replay()], checksum: world.checksum() };
    });
    writeFileSync(join(folder, "run.walker"), Uint8Array.from(file));
    assert.match(walker("replay", join(folder, "run.walker")), new RegExp(checksum));
  });
});

/** The tints of the example's two players, and more pixels than one is wide. */
const [FIRST, SECOND, STRIDE] = [0x4fd6e8, 0xff7ab8, 40];
/** The most screenshots for anything to come about, so that a slow machine only takes longer. */
const PATIENCE = 200;

/** The middle of a colour's pixels on the screen. */
async function find(page: Page, colour: number): Promise<number | undefined> {
  const picture = `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
  const look = async ([picture, colour]: readonly [string, number]): Promise<number | undefined> => {
    const image = await createImageBitmap(await (await fetch(picture)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    canvas?.drawImage(image, 0, 0);
    const pixels = new DataView(
      canvas?.getImageData(0, 0, image.width, image.height).data.buffer ?? new ArrayBuffer(0),
    );
    let [sum, count] = [0, 0];
    for (let at = 0; at < pixels.byteLength; at += 4) {
      if (pixels.getUint32(at) >>> 8 === colour) [sum, count] = [sum + ((at / 4) % image.width), count + 1];
    }
    return count > 0 ? sum / count : undefined;
  };
  return page.evaluate(look, [picture, colour] as const);
}

async function see(
  page: Page,
  colour: number,
  what: string,
  passes: (x: number) => boolean = () => true,
): Promise<number> {
  for (let look = 0; look < PATIENCE; look += 1) {
    const x = await find(page, colour);
    if (x !== undefined && passes(x)) return x;
  }
  return assert.fail(`the player did not ${what}`);
}

async function holding<T>(page: Page, key: string, meanwhile: () => Promise<T>): Promise<T> {
  await page.keyboard.down(key);
  return meanwhile().finally(() => page.keyboard.up(key));
}

test("in the Phaser example the keys move the player, and a second tab joins in", async () => {
  await withPages("example", async (open) => {
    const host = await open();
    const start = await see(host, FIRST, "appear");
    assert.equal(await holding(host, "KeyY", () => find(host, FIRST)), start);
    const right = await holding(host, "ArrowRight", () => see(host, FIRST, "go right", (x) => x > start + 2 * STRIDE));

    const guest = await open();
    await see(guest, FIRST, "show in the other tab", (x) => x >= right);
    const second = await see(guest, SECOND, "join");
    await holding(guest, "ArrowLeft", () => see(host, SECOND, "go left in the first tab", (x) => x < second - STRIDE));
    await holding(host, "ArrowLeft", () => see(guest, FIRST, "come back in the second tab", (x) => x < right - STRIDE));
  });
});
