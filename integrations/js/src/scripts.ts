// Runs a world's controllers and providers that are written in JavaScript. The engine calls this in each step.
import { show, toJson } from "./arguments.js";
import { Cast, type Member } from "./cast.js";
import type { WalkerEvent } from "./events.js";
import type { SurfaceProvider, WalkerController } from "./parts.js";
import { replaceState } from "./state.js";
import type { WalkerWorld } from "./world.js";

/** They are in the world's state, so a controller that stops draining must not gather them for ever. */
const MOST_UNREAD = 1024;

export class Scripts {
  readonly controllers = new Cast<WalkerController>("controller");
  readonly providers = new Cast<SurfaceProvider>("provider");
  /** How many objects have been added. */
  added = 0;
  isInHook = false;
  hasEndedTheMatch = false;
  #running: Member<WalkerController> | undefined;
  /** What the engine has, by the keys that it has them under. */
  #stored = new Map<string, string>();
  #failure: { error: unknown } | undefined;

  /** `onHook` is told before each hook, since the world may have been rolled back. */
  constructor(
    readonly world: WalkerWorld,
    readonly onHook: () => void,
  ) {}

  think(): void {
    this.#runControllers("think");
  }

  sense(): void {
    this.#runControllers("sense");
    for (const member of this.controllers.present.values()) {
      member.unread &&= this.#drain(member).slice(-MOST_UNREAD);
      member.drained = 0;
    }
  }

  #runControllers(hook: "think" | "sense"): void {
    const { world } = this;
    const { dt } = world;
    for (const member of [...this.controllers.present.values()]) {
      const part: Partial<Record<typeof hook, (world: WalkerWorld, dt: number) => unknown>> = member.part;
      this.#running = member;
      if (part[hook]) this.#run(member.part.id, () => part[hook]?.(world, dt));
    }
    this.#running = undefined;
  }

  place(id: string, serial: number): string {
    return toJson(this.#run(id, () => this.providers.find(id, serial).place(this.world, this.world.dt)) ?? []);
  }

  #run(id: string, hook: () => unknown): unknown {
    this.onHook();
    this.isInHook = true;
    try {
      const outcome = hook();
      if (outcome instanceof Promise) throw new Error(`a hook of ${show(id)} is async, but a step cannot wait`);
      return outcome;
    } catch (error) {
      this.fail(error);
      return undefined;
    } finally {
      this.isInHook = false;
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

  /** What a controller drains is in the world's state, and so does not depend on what the game drains between steps. */
  drain(): WalkerEvent[] {
    if (!this.#running) throw new Error("a provider cannot drain; read events() there");
    return this.#drain(this.#running);
  }

  #drain(member: Member<WalkerController>): WalkerEvent[] {
    const now = this.world.events();
    const events = [...(member.unread ?? []), ...now.slice(member.drained)];
    [member.unread, member.drained] = [[], now.length];
    return events;
  }

  /** All that the engine should have, if that is not what it has. */
  changes(): string | undefined {
    if (this.added === 0) return undefined;
    const now = new Map([["added", String(this.added)]]);
    for (const cast of [this.controllers, this.providers]) {
      const listed = [];
      for (const [id, { part, serial, unread }] of cast.present) {
        const state: unknown = part.state;
        cast.check(id, state);
        listed.push([id, serial]);
        if (state !== undefined) now.set(`${cast.role} ${id}`, JSON.stringify(state));
        if (unread) now.set(`events for ${cast.role} ${id}`, JSON.stringify(unread));
      }
      now.set(`${cast.role}s`, JSON.stringify(listed));
    }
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
    const membersOf = <Part extends WalkerController | SurfaceProvider>(
      cast: Cast<Part>,
    ): Map<string, Member<Part>> => {
      const listed = (read(`${cast.role}s`) ?? []) as [string, number][];
      const unread = (id: string) => read(`events for ${cast.role} ${id}`) as WalkerEvent[] | undefined;
      return new Map(
        listed.map(([id, serial]) => [id, { part: cast.find(id, serial), serial, unread: unread(id), drained: 0 }]),
      );
    };
    [this.controllers.present, this.providers.present] = [membersOf(this.controllers), membersOf(this.providers)];
    for (const { role, present } of [this.controllers, this.providers]) {
      for (const [id, { part }] of present) replaceState(part, read(`${role} ${id}`));
    }
    this.added = Number(read("added") ?? 0);
    this.hasEndedTheMatch = stored.has("over");
    this.#stored = stored;
  }
}
