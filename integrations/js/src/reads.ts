// What there is to read in a world.
import type { World as Native } from "../wasm/engine.js";
import { CONTACTS, POSITIONS } from "./arrays.js";
import type { WalkerBody } from "./body.js";
import { text, within } from "./arguments.js";
import { readEvents, type Side, type Terrain, type Touch, type WalkerEvent } from "./events.js";
import { inputOf, packIntent, type WalkerInput, type WalkerIntent } from "./intent.js";
import { ask, PlatformMap } from "./map.js";
import type { Rect, RiderMap, Surface } from "./parts.js";
import { Roster } from "./roster.js";
import type { Layers, Point } from "./schema.js";

/** What a cast or a query meets. The default is cells, surfaces and bodies. */
export interface Filter {
  /** Only what would stop a body, or only bodies. */
  only?: "obstacles" | "bodies";
  /** Of the bodies, only those with this tag. */
  tag?: string;
  /** Only what is on one of these. */
  layers?: Layers;
  /** Not the body with this id. */
  except?: string;
}

/** The first thing that a cast met. For a body, `surface` is its id. */
export interface CastHit extends Terrain {
  at: Point;
  /** How far the ray or the box got. */
  travel: Point;
  /** The side of what was met. */
  side: Side;
}

/** A body's box, and its hitboxes and hurtboxes that are on. */
export interface Boxes {
  box: Rect;
  hitboxes: Record<string, Rect>;
  hurtboxes: Record<string, Rect>;
}

/** Farther than any body can be. */
const FAR = 2 ** 26;

const edges = ({ left, top, right, bottom }: Rect): Rect => ({ left, top, right, bottom });

/** The reads of a `WalkerWorld`. A hook has them all, but for drawing between steps. */
export class WorldReads {
  /** The level, with the world's edits. */
  readonly map: PlatformMap;
  /** @internal */
  readonly native: Native;
  /** @internal */
  readonly roster: Roster;

  protected constructor(native: unknown) {
    this.native = native as Native;
    this.map = PlatformMap.of(this.native);
    this.roster = new Roster(this.native);
  }

  /** The length of a step, in seconds. */
  get dt(): number {
    return 1 / this.native.hz();
  }

  /** The number of the step under way, or else of the last one. */
  get steps(): number {
    return this.native.steps();
  }

  /** The same, in seconds. */
  get time(): number {
    return this.steps / this.native.hz();
  }

  /** The fraction of a step that `tick` has left over. */
  get leftover(): number {
    return this.native.leftover();
  }

  get bodyCount(): number {
    return this.native.body_count();
  }

  has(id: string): boolean {
    return typeof id === "string" && this.native.has(id);
  }

  /** A copy of a body. It throws if there is none of that id. */
  body(id: string): WalkerBody {
    return this.roster.copy(id);
  }

  /** A view of a body, which fetches each field as it is read. For a few fields it is much quicker than a copy. */
  peek(id: string): Readonly<WalkerBody> {
    return this.roster.peek(id);
  }

  /** The id of every body, or of those with a tag, in the order added. */
  ids(tag?: string): string[] {
    return ask(this.native, { ids: tag === undefined ? null : text("tag", tag) }) as string[];
  }

  /** Copies of the same. */
  bodies(tag?: string): WalkerBody[] {
    return this.ids(tag).map((id) => this.body(id));
  }

  /**
   * The x and the feet of every body, in the order of `ids()`. With a fraction, such as `leftover`, they are where to draw
   * each, that far through its last step.
   */
  positions(out: Float64Array = new Float64Array(2 * this.bodyCount), fraction?: number): Float64Array {
    const { native, bodyCount } = this;
    POSITIONS.check(out, bodyCount);
    out.set(POSITIONS.at(fraction === undefined ? native.positions() : native.drawn_positions(fraction), bodyCount));
    return out;
  }

  /** The `Contact` bits of every body, in the order of `ids()`. */
  contacts(out: Uint16Array = new Uint16Array(this.bodyCount)): Uint16Array {
    const { native, bodyCount } = this;
    CONTACTS.check(out, bodyCount);
    out.set(CONTACTS.at(native.contacts(), bodyCount));
    return out;
  }

  /** Where to draw one body. It never streaks across a wrap or a teleport, and in a session it hides corrections. */
  interpolate(id: string, fraction: number = this.leftover): { x: number; feet: number } {
    const [x = 0, feet = 0] = this.native.interpolate(this.roster.serial(id), fraction);
    return { x, feet };
  }

  /** The name of the animation that suits a body, such as `idle`, `walk` or `climb`. */
  pose(id: string): string {
    return ask(this.native, { pose: text("id", id) }) as string;
  }

  /**
   * Why an intent would not do what it asks for, in a sentence for people. Built-in movers move for it, unless it is
   * asked in a hook or the world has a provider of the game's own.
   */
  explain(id: string, intent: Partial<WalkerIntent>): string {
    return ask(this.native, { explain: [id, packIntent(intent)] }) as string;
  }

  /** What a body, or an input slot, holds, presses and releases. */
  input(idOrSlot: string | number): WalkerInput {
    const query = typeof idOrSlot === "string" ? { bodyInput: idOrSlot } : { slotInput: idOrSlot };
    return inputOf(ask(this.native, query) as [number, number, number]);
  }

  /** The id of the body that an input slot is bound to. */
  bound(slot: number): string | null {
    return ask(this.native, { bound: slot }) as string | null;
  }

  /** For a hook: the events of this step so far. Draining does not affect them. */
  events(): WalkerEvent[] {
    return readEvents(this.native.events());
  }

  surface(id: string): Surface | null {
    return ask(this.native, { surface: text("id", id) }) as Surface | null;
  }

  /** Each provider's surfaces, and then those of the bodies that can be stood on. */
  surfaces(): Surface[] {
    return ask(this.native, "surfaces") as Surface[];
  }

  /** Who stood on what when bodies were last sensed. */
  riders(): RiderMap {
    return new Map(ask(this.native, "riders") as [string, string[]][]);
  }

  /** Whether two bodies' boxes overlap, also across a wrap, when each is `inset` smaller at every side. */
  overlaps(a: string, b: string, inset = 0): boolean {
    return this.native.overlaps(this.roster.serial(a), this.roster.serial(b), inset);
  }

  /** Copies of the bodies whose boxes overlap an area, also across a wrap. */
  query(left: number, top: number, right: number, bottom: number, tag?: string | Filter): WalkerBody[] {
    const filter = tag instanceof Object ? tag : { tag };
    [left, top, right, bottom] = [within(left, FAR), within(top, FAR), within(right, FAR), within(bottom, FAR)];
    return (ask(this.native, { within: [{ left, top, right, bottom }, filter] }) as string[]).map((id) =>
      this.body(id),
    );
  }

  /** What a body with `touches` in its profile touched in the last step. */
  touches(id: string): Touch[] {
    return ask(this.native, { touches: text("id", id) }) as Touch[];
  }

  boxes(id: string): Boxes {
    const [box, hitboxes, hurtboxes] = ask(this.native, { boxes: text("id", id) }) as [
      Rect,
      [string, Rect][],
      [string, Rect][],
    ];
    return { box, hitboxes: Object.fromEntries(hitboxes), hurtboxes: Object.fromEntries(hurtboxes) };
  }

  /** The first thing on a line. One-way floors never stop it. */
  rayCast(from: Point, to: Point, filter: Filter = {}): CastHit | null {
    return ask(this.native, { rayCast: [from, to, filter] }) as CastHit | null;
  }

  /** The same for a box that is moved. It slides past what it only grazes. */
  boxCast(box: Rect, by: Point, filter: Filter = {}): CastHit | null {
    return ask(this.native, { boxCast: [edges(box), by, filter] }) as CastHit | null;
  }

  /** Whether a box is clear. */
  fits(box: Rect, filter: Filter = {}): boolean {
    return ask(this.native, { fits: [edges(box), filter] }) as boolean;
  }
}
