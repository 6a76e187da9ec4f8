import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import {
  createWalkerWorld,
  init,
  PlatformMap,
  type WalkerEvent,
  type WalkerWorld,
  type WorldOptionsWithKinds,
} from "platform-walker";

await init();

/** The tests run in the package's folder, from `out/test`. */
export const REPOSITORY = fileURLToPath(new URL("../../../../../", import.meta.url));

/** The floor is at y = 32. */
export const ROOM = [
  "................",
  "................",
  "................",
  "................",
  "################",
];

export function worldOn(rows: string[] = ROOM, options: Partial<WorldOptionsWithKinds> = {}): WalkerWorld {
  return createWalkerWorld({ map: PlatformMap.fromRows(rows, 8), ...options });
}

export function steps(world: WalkerWorld, count: number): void {
  for (let done = 0; done < count; done += 1) world.step();
}

/** Runs some steps, and drains. */
export function run(world: WalkerWorld, count: number): WalkerEvent[] {
  steps(world, count);
  return world.drain();
}

/** What the `walker` program prints. It throws unless that succeeds. */
export function walker(...words: string[]): string {
  return execFileSync("cargo", ["run", "--quiet", "--locked", "--package", "walker-cli", "--", ...words], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
}
