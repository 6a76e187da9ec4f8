// What happens in a step.
import { readTape } from "./tape.js";

export type Side = "left" | "right" | "top" | "bottom";

/** A cell or a surface. Where there is no cell, `col` and `row` are -1; where there is no surface, it is "". */
export interface Terrain {
  col: number;
  row: number;
  surface: string;
}

/** One of a body's boxes against one of another's. A box's name is "" for the body's own. */
export interface Touch {
  other: string;
  /** The side of the other that was reached. "top" is a stomp. */
  side: Side;
  ownBox: string;
  otherBox: string;
}

/** The centre of the body's box. */
interface At {
  x: number;
  y: number;
}

interface Release {
  cause: "drop" | "end" | "removed" | "jump" | "climb";
}

interface Impact {
  /** At contact, in units a second. The world always gives it. */
  speed?: number;
}

/** Each kind of event, with the fields of its own. */
export interface WalkerEventFields {
  jumped: At & { style?: "air" | "wall" | "water" | "stroke" | "rope" };
  dropped: At;
  landed: At & Terrain & Impact & { fall: number; fatal: boolean; on: "map" | "surface" };
  "support-lost": { cause: "edge" | "removed" | "teleported" | "inactive"; surface: string };
  bumped: At & Terrain & Impact;
  "ladder-enter": { col: number; at: "bottom" | "top" | "fall" | "side" };
  "ladder-exit": { col: number; at: "top" | "bottom" | "side" | "jump" | "removed" };
  "hang-start": { row: number };
  "hang-end": Release & { row: number };
  wrapped: { axis: "x" | "y" };
  hazard: Terrain;
  embedded: { col: number; row: number; crushedBy: string; cause: "surface" | "edit" | "overlap" };
  "out-of-bounds": { side: Side };
  bounced: Partial<Terrain> & { surface: string };
  "stun-end": unknown;
  "fence-start": unknown;
  "fence-end": Release;
  "wall-start": { side: -1 | 1 };
  "wall-end": Release;
  /** `x` and `y` are the corner's. */
  "ledge-start": At & Terrain;
  "roll-up": unknown;
  "ledge-end": Release;
  "dash-start": { vx: number; vy: number };
  "dash-end": Release;
  "crouch-start": unknown;
  "crouch-end": unknown;
  "slide-start": unknown;
  "slide-end": unknown;
  "swim-start": At & Required<Impact>;
  "swim-end": Release;
  /** `x` and `y` are the anchor's. */
  "swing-start": At;
  "swing-end": Release;
  "grapple-missed": unknown;
  "touch-start": Touch;
  "touch-end": Touch;
  hit: At & Terrain & Required<Impact> & { side: Side };
  "attach-start": Terrain;
  "attach-end": Release;
  /** From `emit`. Its `id` is "" if it has no body. A number past 2^53 is rounded. */
  custom: { code: number; a: number; b: number };
}

/** Something that happened to the body `id`. The world always gives its `step`, from 1. */
export type WalkerEvent = {
  [Kind in keyof WalkerEventFields]: { kind: Kind; id: string; step?: number } & WalkerEventFields[Kind];
}[keyof WalkerEventFields];

/** A trace has a wide number as hex text, with any sign before it. */
function numberOf(traced: number | string): number {
  return typeof traced === "string" && traced.startsWith("-") ? -Number(traced.slice(1)) : Number(traced);
}

/** @internal */
export function fromTrace(event: WalkerEvent): WalkerEvent {
  (event as { id: string | null }).id ??= "";
  if (event.kind === "custom") [event.a, event.b] = [numberOf(event.a), numberOf(event.b)];
  return event;
}

/** @internal */
export function readEvents(tape: number): WalkerEvent[] {
  return (readTape(tape) as WalkerEvent[]).map(fromTrace);
}
