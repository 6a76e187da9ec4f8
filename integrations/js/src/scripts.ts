// A world's controllers and providers that are written in JavaScript. The engine calls this in each step.
import { show, text, toJson } from "./arguments.js";
import type { WalkerEvent } from "./events.js";
import type { SurfaceProvider, WalkerController } from "./parts.js";
import { faultIn, replaceState } from "./state.js";
import type { WalkerWorld } from "./world.js";

/** The engine keeps as many events that nobody drains. */
const MOST_UNREAD = 65_536;

/** Those of one role. */
class Cast<Part extends WalkerController | SurfaceProvider> {
  /** Those that were removed stay, since a rollback can bring them back. */
  readonly known = new Map<string, Part>();
  readonly present = new Set<string>();

  constructor(readonly role: string) {}

  introduce(part: Part): void {
    this.known.set(text("id", part.id), part);
  }

  add(part: Part): void {
    if (this.present.has(part.id)) throw new Error(`id: there is a ${this.role} named ${show(part.id)} already`);
    this.check(part);
    this.introduce(part);
    this.present.add(part.id);
  }

  check({ id, state }: { id: string; state?: unknown }): void {
    const fault = faultIn(state);
    if (fault) throw new Error(`the state of the ${this.role} ${show(id)} cannot be saved: ${fault}`);
  }

  get(id: string): Part {
    const part = this.known.get(id);
    if (!part) throw new Error(`the ${this.role} ${show(id)} is needed, and this world has not been given it`);
    return part;
  }
}

export class Scripts {
  readonly controllers = new Cast<WalkerController>("controller");
  readonly providers = new Cast<SurfaceProvider>("provider");
  /** The hook that is running. */
  hook: "think" | "sense" | "place" | undefined;
  hasEndedTheMatch = false;
  /** What the engine has, by the keys that it has them under. */
  #stored = new Map<string, string>();
  /** The events of earlier steps that no hook has drained. None are kept until one does. */
  #unread: WalkerEvent[] | undefined;
  /** How many of this step's have been. */
  #drained = 0;
  #failure: { error: unknown } | undefined;

  /** `onHook` is told when a step's hooks may be about to run on a world that was rolled back. */
  constructor(
    readonly world: WalkerWorld,
    readonly onHook: () => void,
  ) {}

  think(): void {
    this.#runControllers("think");
  }

  sense(): void {
    this.#runControllers("sense");
    this.#unread &&= this.drain().slice(-MOST_UNREAD);
    this.#drained = 0;
  }

  #runControllers(hook: "think" | "sense"): void {
    const { world } = this;
    const { dt } = world;
    for (const controller of Array.from(this.controllers.present, (id) => this.controllers.get(id))) {
      if (controller[hook]) this.#run(hook, () => controller[hook]?.(world, dt));
    }
  }

  place(id: string): string {
    return this.#run("place", () => toJson(this.providers.get(id).place(this.world, this.world.dt))) ?? "[]";
  }

  #run<T>(hook: Scripts["hook"], act: () => T): T | undefined {
    this.onHook();
    this.hook = hook;
    try {
      return act();
    } catch (error) {
      this.fail(error);
      return undefined;
    } finally {
      this.hook = undefined;
    }
  }

  fail(error: unknown): void {
    this.#failure ??= { error };
  }

  /** Does what may run hooks. The step that one throws in is finished, and then this throws the first of their errors. */
  guard<T>(act: () => T): T {
    let outcome: T | undefined;
    try {
      outcome = act();
    } catch (error) {
      this.fail(error);
    }
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure.error;
    return outcome as T;
  }

  /** What a hook drains is in the world's state, and so does not depend on what the game drains between steps. */
  drain(): WalkerEvent[] {
    if (this.hook === "place") throw new Error("a provider cannot drain; read events() there");
    const now = this.world.events();
    const events = [...(this.#unread ?? []), ...now.slice(this.#drained)];
    [this.#unread, this.#drained] = [[], now.length];
    return events;
  }

  /** All that the engine should have, if that is not what it has. */
  changes(): string | undefined {
    if (this.#stored.size + this.controllers.present.size + this.providers.present.size === 0) return undefined;
    const now = new Map<string, string>();
    for (const cast of [this.controllers, this.providers]) {
      if (cast.present.size > 0) now.set(`${cast.role}s`, JSON.stringify([...cast.present]));
      for (const id of cast.present) {
        const state: unknown = cast.get(id).state;
        if (state === undefined) continue;
        cast.check({ id, state });
        now.set(`${cast.role} ${id}`, JSON.stringify(state));
      }
    }
    if (this.#unread) now.set("unread", JSON.stringify(this.#unread));
    if (this.hasEndedTheMatch) now.set("over", "true");
    if (now.size === this.#stored.size && [...now].every(([key, written]) => this.#stored.get(key) === written))
      return undefined;
    this.#stored = now;
    return JSON.stringify(Object.fromEntries(now));
  }

  /** Takes what the engine has. If it lacks one of the objects, it throws and changes nothing. */
  load(states: string): void {
    const stored = new Map(Object.entries(JSON.parse(states) as Record<string, string>));
    const read = (key: string): unknown => (stored.has(key) ? JSON.parse(stored.get(key) ?? "") : undefined);
    const casts = [this.controllers, this.providers].map((cast) => {
      const ids = (read(`${cast.role}s`) ?? []) as string[];
      return { cast, parts: ids.map((id) => ({ id, part: cast.get(id), state: read(`${cast.role} ${id}`) })) };
    });
    for (const { cast, parts } of casts) {
      cast.present.clear();
      for (const { id, part, state } of parts) {
        cast.present.add(id);
        replaceState(part, state);
      }
    }
    this.#unread = read("unread") as WalkerEvent[] | undefined;
    this.hasEndedTheMatch = stored.has("over");
    this.#stored = stored;
  }
}
