// Playing and checking a recording.
import { bytesOf, type FileData, whole } from "./arguments.js";
import { loaded } from "./engine.js";
import { readEvents, type WalkerEvent } from "./events.js";
import type { SurfaceProvider, WalkerController } from "./parts.js";
import { replaceState } from "./state.js";
import { WalkerWorld } from "./world.js";

/** The game's own objects that a recording has. A player gives them the recording's states, so make new ones for it. */
export interface ReplayOptions {
  controllers?: readonly WalkerController[];
  providers?: readonly SurfaceProvider[];
}

/** A recording that is being played. A step that does not give the recorded checksum throws. */
export interface ReplayPlayer {
  /** To read and draw. */
  readonly world: WalkerWorld;
  readonly lastStep: number;
  /** Plays a step, and says whether there was one. */
  step(): boolean;
  /** Goes to a step, forward or back. */
  seek(step: number): void;
  /** Those of the step that was last played. */
  events(): WalkerEvent[];
}

export function playReplay(file: FileData, { controllers = [], providers = [] }: ReplayOptions = {}): ReplayPlayer {
  const world = WalkerWorld.of(loaded().World.of_replay(bytesOf(file)));
  const { native, scripts } = world;
  world.introduce(...controllers, ...providers);
  native.reload_states(scripts);
  const play = <T>(act: () => T): T => {
    world.storeStates();
    return world.rewinding(act);
  };
  return {
    world,
    lastStep: native.last_step(),
    step: () => play(() => native.play_step(scripts)),
    seek(step: number): void {
      play(() => {
        native.seek(scripts, whole("step", step, 0, Number.MAX_SAFE_INTEGER));
      });
    },
    events: () => readEvents(native.played_events()),
  };
}

/** Plays all of a recording, and gives its last checksum. The objects get their own states back. It throws at the first step that is not the one recorded. */
export function verifyReplay(file: FileData, options: ReplayOptions = {}): string {
  const parts = [...(options.controllers ?? []), ...(options.providers ?? [])];
  const states = parts.map((part): unknown => structuredClone(part.state));
  try {
    const player = playReplay(file, options);
    while (player.step());
    return player.world.checksum();
  } finally {
    parts.forEach((part, index) => replaceState(part, states[index]));
  }
}
