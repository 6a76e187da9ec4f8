// The world: its controllers and providers, its step, and saving it.
import type { World as Native } from "../wasm/engine.js";
import { WorldCalls } from "./calls.js";
import { bytesOf, type FileData, fields, show, text, whole, within } from "./arguments.js";
import { readEvents, type WalkerEvent } from "./events.js";
import { checkMap, type PlatformMap } from "./map.js";
import type { SurfaceProvider, WalkerController } from "./parts.js";
import type { BuiltInController, BuiltInProvider } from "./schema.js";
import { Scripts } from "./scripts.js";
import { snapshotOf, type WalkerWorldSnapshot } from "./snapshot.js";

export interface WalkerWorldOptions {
  map: PlatformMap;
  /** They place their surfaces in this order, before bodies move. */
  providers?: SurfaceProvider[];
  /** They run in this order, but that a game's own all run together, where the first of them is. */
  controllers?: WalkerController[];
  /** In seconds. It is one over a whole rate, from 1 to 1,000. The default is 1/60. */
  step?: number;
  /** The most steps that one `tick` runs. The default is 8. */
  maxSteps?: number;
  /** For `random`. The default is 0. */
  seed?: number;
}

/** The same, with built-in kinds among the providers and controllers. */
export interface WorldOptionsWithKinds extends Omit<WalkerWorldOptions, "providers" | "controllers"> {
  providers?: readonly (SurfaceProvider | BuiltInProvider)[];
  controllers?: readonly (WalkerController | BuiltInController)[];
}

const MOST_HZ = 1000;

function rateOf(step: number): number {
  if (typeof step !== "number" || !(step > 0))
    throw new Error(`step: found ${show(step)}, expected a time in seconds, such as 1/60`);
  const hz = Math.max(1, Math.min(MOST_HZ, Math.round(1 / step)));
  if (Math.abs(step * hz - 1) < 1e-9) return hz;
  throw new Error(
    `step: found ${step}, expected one second over a whole rate from 1 to ${MOST_HZ}; the nearest is 1/${hz}`,
  );
}

/** A world on a copy of a map, with any movers and bodies that came with that. */
export function createWalkerWorld(options: WorldOptionsWithKinds): WalkerWorld {
  fields("options", options, ["map", "providers", "controllers", "step", "maxSteps", "seed"]);
  const { map, providers = [], controllers = [], step = 1 / 60, maxSteps = 8, seed = 0 } = options;
  const { native, spawns } = checkMap(map);
  const world = WalkerWorld.of(
    native.on_same_map(
      rateOf(step),
      whole("maxSteps", within(maxSteps, 2 ** 32 - 1), 1, 2 ** 32 - 1),
      BigInt(whole("seed", seed, 0, Number.MAX_SAFE_INTEGER)),
    ),
  );
  for (const controller of controllers) world.addController(controller);
  for (const provider of [...providers, ...spawns.providers]) world.addProvider(provider);
  for (const body of spawns.bodies) world.add(body);
  return world;
}

/** A platformer world. Whatever can affect a later step is inside it, so one snapshot saves all of it. */
export class WalkerWorld extends WorldCalls {
  /** @internal */
  readonly scripts: Scripts = new Scripts(this, () => {
    if (this.#mayRewind) this.roster.era += 1;
  });
  #mayRewind = false;

  /** @internal */
  static of(native: Native): WalkerWorld {
    return new WalkerWorld(native);
  }

  /**
   * Does what may roll the world back, with or without hooks between.
   * @internal
   */
  rewinding<T>(act: () => T): T {
    if (this.scripts.isInHook) return act();
    this.#mayRewind = true;
    try {
      return this.scripts.guard(act);
    } finally {
      this.#mayRewind = false;
      this.roster.era += 1;
    }
  }

  /**
   * Gives the engine what the game has done to its objects between steps. If that is refused, they are put back.
   * @internal
   */
  storeStates(): void {
    const changes = this.scripts.isInHook ? undefined : this.scripts.changes();
    if (changes === undefined) return;
    try {
      this.native.set_states(changes);
    } catch (error) {
      this.native.reload_states(this.scripts);
      throw error;
    }
  }

  #forward<T>(act: () => T): T {
    this.storeStates();
    return this.scripts.isInHook ? act() : this.scripts.guard(act);
  }

  /** Adds a controller of your own, or a built-in one by its `kind`. From a hook, it joins when the phase ends. */
  addController(controller: WalkerController | BuiltInController): void {
    const isOwn = "think" in fields("controller", controller) || "sense" in controller;
    if (!isOwn && "place" in controller) throw new Error("it has place, and no think or sense: use addProvider");
    if (!isOwn && "kind" in controller && !("state" in controller)) {
      this.call("addController", controller);
      return;
    }
    this.scripts.controllers.add(controller as WalkerController, this.scripts.added + 1);
    this.scripts.added += 1;
    this.storeStates();
  }

  removeController(id: string): void {
    if (this.scripts.controllers.present.delete(id)) this.storeStates();
    else this.call("removeController", { id });
  }

  /** Adds a provider of your own, or a built-in one by its `kind`. It places its surfaces at once, or when a hook's phase ends. */
  addProvider(provider: SurfaceProvider | BuiltInProvider): void {
    if (!("place" in fields("provider", provider))) {
      if (!("kind" in provider))
        throw new Error("a provider needs a place(world, dt) method, or the kind of a built-in one");
      this.call("addProvider", provider);
      return;
    }
    const [{ native, scripts }, own] = [this, provider as SurfaceProvider];
    const serial = scripts.added + 1;
    this.storeStates();
    const before = scripts.isInHook ? undefined : native.mark();
    try {
      scripts.providers.add(own, serial);
      scripts.added = serial;
      this.#forward(() => native.add_provider(scripts, own.id, serial));
    } catch (error) {
      if (before) native.undo(scripts, before);
      else if (scripts.providers.present.get(own.id)?.serial === serial) scripts.providers.present.delete(own.id);
      throw error;
    } finally {
      before?.free();
    }
  }

  removeProvider(id: string): void {
    this.call("removeProvider", { id: text("id", id) });
    if (this.scripts.providers.present.delete(id)) this.storeStates();
  }

  /**
   * Makes controllers and providers known without adding them. One that a hook adds needs this wherever the world can come
   * from a later step: in a saved game, or for a guest who joins in mid-match.
   */
  introduce(...parts: (WalkerController | SurfaceProvider)[]): void {
    for (const part of parts) {
      if ("place" in fields("part", part)) this.scripts.providers.introduce(part as SurfaceProvider);
      else this.scripts.controllers.introduce(part);
    }
  }

  /** For a hook in a session: ends the match with this step, for all. */
  endMatch(): void {
    if (!this.scripts.isInHook) throw new Error("only a hook can end the match, so that every peer does");
    this.scripts.hasEndedTheMatch = true;
  }

  /**
   * Runs one step: providers, controllers think, bodies move, riders and sensors, controllers sense. If a hook throws, the
   * step is finished and then this throws the same.
   */
  step(): void {
    this.#forward(() => {
      this.native.step(this.scripts);
    });
  }

  /** Runs as many whole steps as `seconds` and the time left over before make, up to `maxSteps`, and says how many. A negative time is none. */
  tick(seconds: number): number {
    return this.#forward(() => this.native.tick(this.scripts, seconds));
  }

  /** Takes the events since the last drain, in order. Each controller has a queue of its own, so it and the game each get them all. */
  drain(): WalkerEvent[] {
    return this.scripts.isInHook ? this.scripts.drain() : readEvents(this.native.drain());
  }

  /** 16 hex digits that cover all that can affect a later step. They are the same on every machine. */
  checksum(): string {
    this.storeStates();
    return this.native.checksum();
  }

  /** The whole world as plain data, to keep, store or send. To roll back in every frame, `save` is far quicker. */
  snapshot(): WalkerWorldSnapshot {
    this.storeStates();
    return snapshotOf(this);
  }

  /** The same, as the bytes of a compact file. */
  snapshotBytes(): Uint8Array {
    this.storeStates();
    return this.native.compact_snapshot();
  }

  /** Becomes the world of a snapshot or of its file. It must have been given each of that world's own controllers and providers. */
  restore(snapshot: WalkerWorldSnapshot | FileData): void {
    const file = bytesOf(snapshot instanceof Object && "file" in snapshot ? snapshot.file : snapshot);
    this.rewinding(() => {
      this.native.restore(this.scripts, file);
    });
  }

  /** Keeps the world inside the engine under its `steps`, for `rollBack`. The last 128 are kept, and any later ones are dropped. */
  save(): void {
    this.storeStates();
    this.native.save();
  }

  /** Becomes what it was when it was saved after a step. */
  rollBack(step: number): void {
    this.rewinding(() => {
      this.native.roll_back(this.scripts, whole("step", step, 0, Number.MAX_SAFE_INTEGER));
    });
  }

  /**
   * Finds what would desync a game. It runs each step three times, once from a stored snapshot, and throws if they differ.
   * `beforeStep` is the place to set inputs. It gives the last checksum, and leaves the world as it was.
   */
  syncTest(steps: number, beforeStep: (step: number) => void = () => undefined): string {
    whole("steps", steps, 0, Number.MAX_SAFE_INTEGER);
    this.storeStates();
    this.native.start_sync_test();
    try {
      for (let done = 0; done < steps; done += 1) {
        beforeStep(this.steps + 1);
        this.storeStates();
        this.rewinding(() => {
          this.native.step(this.scripts);
        });
      }
      return this.checksum();
    } finally {
      this.rewinding(() => {
        this.native.end_sync_test(this.scripts);
      });
    }
  }

  /** Starts to record every call and step, in place of any other recording. A session records its confirmed steps. */
  startRecording(): void {
    this.storeStates();
    this.native.start_recording();
  }

  stopRecording(): void {
    this.native.stop_recording();
  }

  /** The recording so far, as the bytes of a file for `playReplay` or `walker replay`. */
  replay(form: "compact" | "json" = "compact"): Uint8Array {
    return this.native.replay(form === "json");
  }
}
