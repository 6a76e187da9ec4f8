// Times a crowd in Chromium through each way of calling, beside Phaser's Arcade Physics and beside Rust: npm run bench LEVEL.
// The level is a text one of the Video Game Level Corpus's Super Mario Bros. All take short turns, and each figure is a median.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { withPages } from "../test/support/browser.js";
import { crowdWorld } from "./crowd.js";
import type { Prepare } from "./page.js";
import { init } from "platform-walker";

declare const prepare: Prepare;

const [ROUNDS, BODY_STEPS_A_TURN, GAIT_STEPS] = [31, 100_000, 600];
/** Arcade Physics integrates in another order, so its jumps are a little lower. */
const GAIT_TOLERANCE = 0.15;
/** These are slow enough to time with fewer calls. */
const FEWER: Record<string, number> = { "body and setIntent": 20, snapshot: 100, restore: 100 };

const level = process.argv[2] ?? assert.fail("name a level's file");
const lines = readFileSync(resolve(process.env.INIT_CWD ?? "", level), "utf8")
  .trim()
  .split(/\r?\n/);
const rows = lines.map((line) => line.replace(/[^-oE]/g, "#").replace(/[^#]/g, "."));
const median = (times: number[]): number => times.sort((a, b) => a - b)[times.length >> 1] ?? NaN;

await init();
await withPages("bench", async (open) => {
  for (const count of [32, 1000]) {
    const native = spawn("cargo", ["run", "--quiet", "--release", "--package", "walker-js", "--example", "native"], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    const answers = createInterface(native.stdout)[Symbol.asyncIterator]();
    const runNative = async (steps: number): Promise<string[]> => {
      native.stdin.write(`${steps}\n`);
      return String((await answers.next()).value).split(" ");
    };
    native.stdin.write(`${crowdWorld(rows, count).snapshot().file.replaceAll("\n", "")}\n`);
    await runNative(GAIT_STEPS);

    const page = await open();
    await page.waitForFunction("globalThis.prepare");
    const bench = await page.evaluateHandle(([rows, count]) => prepare(rows, count), [rows, count] as const);
    const [ours, theirs] = await bench.evaluate((own, steps) => own.gaits(steps), GAIT_STEPS);
    console.log(
      `${count} bodies. Ours move at ${ours.speed.toFixed()} and are ${(ours.grounded * 100).toFixed()}% on the ground; theirs ${theirs.speed.toFixed()} and ${(theirs.grounded * 100).toFixed()}%.`,
    );
    assert(
      Math.abs(theirs.speed / ours.speed - 1) < GAIT_TOLERANCE &&
        Math.abs(theirs.grounded / ours.grounded - 1) < GAIT_TOLERANCE,
      "the two crowds move differently",
    );

    const calls = Math.round(BODY_STEPS_A_TURN / count);
    const turns = new Map(
      ["Rust", ...(await bench.evaluate((own) => own.names))].map((name) => [name, [] as number[]]),
    );
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const [name, times] of turns) {
        const asked = [name, Math.ceil(calls / (FEWER[name] ?? 1))] as const;
        times.push(
          name === "Rust"
            ? Number((await runNative(calls))[0])
            : await bench.evaluate((own, [name, calls]) => own.time(name, calls), asked),
        );
      }
    }
    assert.equal(await bench.evaluate((own) => own.checksum()), (await runNative(0))[1], "Rust played another game");
    native.stdin.end();

    const time = (name: string): number => median(turns.get(name) ?? []);
    const ratio = (over: string, under: string): number => Number((time(over) / time(under)).toFixed(2));
    const figures = [...turns.keys()].map((name) => [
      name,
      {
        "ns a body": Math.round(time(name) / count),
        "over Rust": ratio(name, "Rust"),
        "over typed arrays": ratio(name, "typed arrays"),
      },
    ]);
    console.table(Object.fromEntries(figures));
    await page.close();
  }
});
