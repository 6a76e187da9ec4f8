// What a game writes to take part in a step.
import type { Side } from "./events.js";
import type { Layers } from "./schema.js";
import type { WalkerWorld } from "./world.js";

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Part {
  /** No other controller, or no other provider, may have it. */
  readonly id: string;
  /**
   * All that it remembers, as plain JSON data. The world saves, restores and checksums it. A restore keeps the object
   * itself, and replaces what is in it.
   */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- so that a hook in an object literal can use `this.state`
  state?: any;
}

/** Something that drives bodies or reacts to them in every step: an enemy's mind, a bot, a game's rules. */
export interface WalkerController extends Part {
  /** Runs before bodies move: the place to set intents. */
  think?(world: WalkerWorld, dt: number): void;
  /** Runs after bodies have moved and their sensors are read: the place to react. */
  sense?(world: WalkerWorld, dt: number): void;
}

/** Something that places surfaces in every step: lifts, belts, crushers. */
export interface SurfaceProvider extends Part {
  /** Gives this step's surfaces. A surface's motion is its change since the last step. It also runs once when it is added. */
  place(world: WalkerWorld, dt: number): readonly SurfaceDef[];
}

/** A surface to place. It is solid, unless it says otherwise. */
export interface SurfaceDef extends Rect {
  /** It names the surface from step to step. The default is its place in the list. */
  key?: number;
  /** It holds from above only, and can be dropped through. */
  oneWay?: boolean;
  ladder?: boolean;
  water?: boolean;
  /** For any other, the sides that block. */
  faces?: readonly Side[];
  /** Any name for what it is. */
  kind?: string;
  material?: string;
  /** It moves riders to the right at this speed. */
  belt?: number;
  hazard?: boolean;
  /** Bodies do not meet one that is not. */
  active?: boolean;
  /** It jumped here, and carries and pushes nothing in this step. */
  teleported?: boolean;
  layers?: Layers;
}

/** A provider's surface, or a body that can be stood on. */
export interface Surface extends Required<Omit<SurfaceDef, "key">> {
  /** Its provider's id for key 0, `lift#2` for key 2, or its body's id. */
  id: string;
  /** How far it moved in the last step. */
  dx: number;
  dy: number;
  riders: string[];
}

/** The ids of the bodies that stand on each surface that has any. */
export type RiderMap = Map<string, string[]>;
