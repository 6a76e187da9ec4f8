// A world at one moment, as plain data.
import type { WalkerMode } from "./body.js";
import { readEvents, type WalkerEvent } from "./events.js";
import { ask } from "./map.js";
import type { WorldReads } from "./reads.js";

/** Where a body was, for showing a snapshot. */
export interface BodyState {
  id: string;
  x: number;
  y: number;
  feet: number;
  vx: number;
  vy: number;
  mode: WalkerMode;
}

/** A whole world, with its map and its controllers' and providers' states. `restore` reads only `file`; the rest is a summary. */
export interface WalkerWorldSnapshot {
  /** The text of a snapshot's file, as the `walker` program and the Rust library read it. */
  readonly file: string;
  bodies: BodyState[];
  /** How many bodies have ever been added. */
  seq: number;
  time: number;
  steps: number;
  /** The seconds that `tick` had left over. */
  acc: number;
  riders: [string, string[]][];
  /** Those that were not drained. */
  events: WalkerEvent[];
}

type Outline = [number, [string, [number, number, number, number, number], WalkerMode][]];

/** @internal */
export function snapshotOf(world: WorldReads): WalkerWorldSnapshot {
  const { native, time, steps } = world;
  const file = native.snapshot();
  const [seq, outlines] = ask(native, "outline") as Outline;
  const bodies = outlines.map(([id, [x, y, feet, vx, vy], mode]) => ({ id, x, y, feet, vx, vy, mode }));
  return {
    file,
    bodies,
    seq,
    time,
    steps,
    acc: world.leftover * world.dt,
    riders: [...world.riders()],
    events: readEvents(native.undrained()),
  };
}
