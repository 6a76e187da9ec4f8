// Bodies by their ids: the serial number that each crosses as, its copy and its live view.
import type { World as Native } from "../wasm/engine.js";
import { Contact, type WalkerBody, type WalkerSensors } from "./body.js";
import { text } from "./arguments.js";
import { loaded } from "./engine.js";
import { type TracedIntent, withButtonNames } from "./intent.js";
import { parseProfile } from "./profiles.js";
import { readTape } from "./tape.js";

const SOURCE = Symbol("source");
const field = (value: unknown): PropertyDescriptor => ({ value, enumerable: true, writable: true, configurable: true });

/** A copy's profile is most of its size, so it is parsed only if it is read. */
const LAZY_PROFILE: PropertyDescriptor & ThisType<{ [SOURCE]: string; profile: unknown }> = {
  enumerable: true,
  configurable: true,
  get(): unknown {
    return Object.defineProperty(this, "profile", field(parseProfile(this[SOURCE]))).profile;
  },
  set(value: unknown): void {
    Object.defineProperty(this, "profile", field(value));
  },
};

/** They are a view's own fields, so that it can be spread, compared and printed. */
let getters: { body: PropertyDescriptorMap; sensors: PropertyDescriptorMap } | undefined;

function makeGetters(): NonNullable<typeof getters> {
  const getter = (read: (entry: Entry) => unknown): PropertyDescriptor => ({
    enumerable: true,
    get(this: { [SOURCE]: Entry }): unknown {
      return read(this[SOURCE]);
    },
  });
  const names = JSON.parse(loaded().body_fields()) as string[];
  const fieldOf = (entry: Entry, name: string): unknown =>
    readTape(entry.native.field(entry.resolve(), names.indexOf(name)));
  const body = {
    ...Object.fromEntries(
      names.flatMap((name, place) =>
        name === "data" ? [] : [[name, getter((entry) => readTape(entry.native.field(entry.resolve(), place)))]],
      ),
    ),
    id: getter((entry) => entry.id),
    intent: getter((entry) => withButtonNames(fieldOf(entry, "intent") as TracedIntent)),
    sensors: getter((entry) => (entry.sensors ??= view(entry, sensors))),
    profile: getter((entry) => entry.profile),
  };
  const bits = Object.entries(Contact).filter(([name]) => name !== "grounded" && name !== "facingLeft");
  const sensors: PropertyDescriptorMap = Object.fromEntries([
    ...bits.map(
      ([name, bit]) => [name, getter((entry) => (entry.native.contact(entry.resolve()) & bit) !== 0)] as const,
    ),
    ...(["ladderX", "col", "row"] as const).map(
      (name) => [name, getter((entry) => (fieldOf(entry, "sensors") as WalkerSensors)[name])] as const,
    ),
  ]);
  return { body, sensors };
}

function view(entry: Entry, fields: PropertyDescriptorMap): object {
  return Object.defineProperties(Object.defineProperty({}, SOURCE, { value: entry }), fields);
}

function frozen<T>(value: T): T {
  if (value instanceof Object) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

class Entry {
  body: object | undefined;
  sensors: object | undefined;
  #serial = 0;
  #era = -1;
  #profile: [string, object] | undefined;

  constructor(
    readonly roster: Roster,
    readonly native: Native,
    readonly id: string,
  ) {}

  /** Its serial number. It throws if there is no such body. */
  resolve(): number {
    if (this.#era !== this.roster.era) {
      this.#serial = this.native.serial(this.id);
      this.#era = this.roster.era;
    }
    return this.#serial;
  }

  get profile(): object {
    const now = this.native.profile(this.resolve());
    if (this.#profile?.[0] !== now) this.#profile = [now, frozen(parseProfile(now))];
    return this.#profile[1];
  }

  forgetSerial(): void {
    this.#era = -1;
  }
}

export class Roster {
  /** It rises whenever an id may have come to stand for another serial number. */
  era = 0;
  readonly #entries = new Map<string, Entry>();
  #sweepAt = 64;

  constructor(readonly native: Native) {}

  #entry(id: string): Entry {
    return this.#entries.get(id) ?? this.#enter(id);
  }

  #enter(id: string): Entry {
    if (this.#entries.size >= this.#sweepAt) {
      for (const own of this.#entries.keys()) {
        if (!this.native.has(own)) this.forget(own);
      }
      this.#sweepAt = 2 * this.#entries.size + 64;
    }
    const entry = new Entry(this, this.native, text("id", id));
    this.#entries.set(id, entry);
    return entry;
  }

  forget(id: string): void {
    this.#entries.get(id)?.forgetSerial();
    this.#entries.delete(id);
  }

  /** It throws if there is no such body. */
  serial(id: string): number {
    return this.#entry(id).resolve();
  }

  copy(id: string): WalkerBody {
    const serial = this.serial(id);
    const body = readTape(this.native.body(serial)) as WalkerBody;
    body.intent = withButtonNames(body.intent);
    Object.defineProperty(body, SOURCE, { value: this.native.profile(serial) });
    return Object.defineProperty(body, "profile", LAZY_PROFILE);
  }

  peek(id: string): WalkerBody {
    const entry = this.#entry(id);
    entry.resolve();
    return (entry.body ??= view(entry, (getters ??= makeGetters()).body)) as WalkerBody;
  }
}
