// What a body is made from, and what there is to read of it.
import type { Terrain } from "./events.js";
import type { WalkerIntent } from "./intent.js";
import type { ProfileFields, WalkerProfileInput } from "./profiles.js";
import type { Point, PresetName, WalkerProfile } from "./schema.js";

export type WalkerMode =
  | "ground"
  | "air"
  | "climb"
  | "hang"
  | "fly"
  | "knocked"
  | "wall"
  | "ledge"
  | "dash"
  | "swim"
  | "swing"
  | "shot"
  | "attached";

/** A body to add. Its place is `x` with `feet`, or `x` with `y`. */
export interface WalkerBodyDef {
  /** No other body may have it. The default is its `name` and a number, such as `barrel-7`. */
  id?: string;
  /** The default is `body`. */
  name?: string;
  /** Of its centre. */
  x: number;
  /** Of its centre. */
  y?: number;
  /** Its bottom edge. */
  feet?: number;
  /** Some or all of a profile's fields, over the defaults. */
  profile?: WalkerProfile | WalkerProfileInput;
  /** The default is 1, to the right. */
  facing?: -1 | 1;
  tags?: string[];
  /** The default is `true`. */
  enabled?: boolean;
}

/** The same, as a scene has it. With no place it is at the marker `start`, or else on the first floor where it fits. */
export interface SceneBodyDef extends Partial<Omit<WalkerBodyDef, "profile">> {
  /** The name of a marker to stand at. */
  at?: string;
  /** A preset that is named is scaled to the map's tile. */
  profile?: ProfileFields | PresetName;
}

/** What holds a body up. */
export interface WalkerSupport extends Terrain {
  on: "map" | "surface";
  /** `solid`, `platform`, `ladder-top`, `bound`, or a surface's own kind. */
  kind: string;
  /** It is "" for none. */
  material: string;
  /** It can be dropped through. */
  oneWay: boolean;
}

/** What a body found about it at the end of the last step. */
export interface WalkerSensors {
  /** It is flush against something ahead that it cannot walk over. */
  wallAhead: boolean;
  /** It is on the ground, with no floor just past its front. */
  edgeAhead: boolean;
  /** Up would climb a ladder. */
  ladderUp: boolean;
  /** Down would climb a ladder. */
  ladderDown: boolean;
  /** The x of the middle of that ladder. */
  ladderX: number | null;
  /** The cell at `col` and `row` is a bar. */
  barHere: boolean;
  /** The column of its centre. */
  col: number;
  /** The row just above its feet. */
  row: number;
  /** It ran into a wall in the last step. */
  hitWall: boolean;
  /** It ran into a ceiling in the last step. */
  hitCeiling: boolean;
  /** It landed, or flew into a floor, in the last step. */
  hitFloor: boolean;
}

/** A body, in units and seconds, with y down. It is changed only through the world's calls. */
export interface WalkerBody {
  id: string;
  tags: string[];
  /** Of its centre. */
  x: number;
  /** Of its centre. */
  y: number;
  /** Its bottom edge. */
  feet: number;
  /** Its own speed. Being carried does not count. */
  vx: number;
  vy: number;
  /** -1 is left. */
  facing: -1 | 1;
  mode: WalkerMode;
  /** How long it has been in its mode. */
  modeTime: number;
  support: WalkerSupport | null;
  /** The column of the ladder that it is on. */
  ladderCol: number | null;
  /** It is in a jump or a launch, and not a fall. */
  jumping: boolean;
  /** The smallest `feet` since anything last held it. */
  apex: number;
  /** How much longer it ignores its intent. */
  stun: number;
  /** It is stunned upside down. */
  flipped: boolean;
  /** It passes through everything. */
  ghost: boolean;
  /** The multiplier on its walking, climbing, hanging, swimming and flying speeds. */
  speedScale: number;
  /** A disabled body is not moved, sensed, carried or found. */
  enabled: boolean;
  /** Its whole box is beyond a side of the map. */
  outside: boolean;
  /** It overlaps a solid. */
  embedded: boolean;
  /** It crossed the map's wrap in the last step. */
  wrapped: boolean;
  /** It wrapped or was teleported, so it should be drawn with no smoothing. */
  snapped: boolean;
  intent: WalkerIntent;
  profile: WalkerProfile;
  sensors: WalkerSensors;
  /** Its x and feet before the last step. */
  previous: Point;
  /** How many times it has snapped. */
  snaps: number;
  /** Of its box just now, which is less in a crouch. */
  height: number;
  /** The signs of the way that it looks, which for a flyer can be up or down. */
  heading: Point;
  /** Its motion and timers are stopped. */
  frozen: boolean;
  running: boolean;
  crouched: boolean;
  sliding: boolean;
  onFence: boolean;
  /** It raises no `hazard` event. */
  invulnerable: boolean;
  airJumpsLeft: number;
  /** `null` is no limit. */
  wallJumpsLeft: number | null;
  /** `null` is no limit. */
  dashesLeft: number | null;
  /** What is left for climbing walls, if its profile has a limit. */
  stamina: number | null;
  /** The side of the wall or the ledge that it holds. */
  wallSide: -1 | 1 | null;
  /** How far it is through rolling on top of a ledge, from 0 to 1. */
  rollUp: number | null;
  /** The slope of its floor. */
  slope: number;
  /** How far a late landing has left it in its floor. `y` and `feet` include that. */
  sunk: number;
  /** It is on the ground, with no floor just past its back. */
  edgeBehind: boolean;
  /** The speed of the ground under it. */
  carried: Point;
  /** The speed at which it is shifted in every step. */
  drift: Point;
  gravityScale: number;
  /** From the anchor to the body. */
  rope: { points: Point[]; length: number } | null;
  /** The seconds that are left of each. */
  timers: Record<
    | "recover"
    | "coyote"
    | "jumpBuffer"
    | "jumpHold"
    | "wallCling"
    | "wallLock"
    | "dash"
    | "dashCooldown"
    | "slide"
    | "invulnerable",
    number
  >;
  attachedTo: Terrain | null;
  /** The ids of the bodies that it reports touching. */
  touching: string[];
}

/** The bits that `contacts` gives. All but the first and the last are sensors. */
export const Contact = {
  grounded: 1,
  hitFloor: 2,
  hitWall: 4,
  hitCeiling: 8,
  wallAhead: 16,
  edgeAhead: 32,
  ladderUp: 64,
  ladderDown: 128,
  barHere: 256,
  facingLeft: 512,
} as const;
