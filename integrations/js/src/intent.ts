// Intents, and the 32 bits that they cross as.
import { fields, show } from "./arguments.js";
import type { Button } from "./schema.js";

/** What a body is asked to do. When one is read, a button other than `jump` is there only while it is held. */
export interface WalkerIntent extends Partial<Record<Button, boolean>> {
  /** From -1, left, to 1, right, in 64ths. */
  x: number;
  /** From -1, up, to 1, down, in 64ths. */
  y: number;
  /** The jump button is down. The world finds the presses. */
  jump: boolean;
}

/** An intent as the step sees it, with the buttons that have just gone down and up. */
export interface WalkerInput {
  intent: WalkerIntent;
  pressed: Button[];
  released: Button[];
}

const BUTTONS = new Map<string, number>([
  ...["jump", "run", "dash", "crouch", "grapple"].map((name, place) => [name, 1 << (16 + place)] as const),
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((number) => [`game${number}`, 1 << (23 + number)] as const),
]);
const FULL = 64;

function axis(name: string, value: unknown): number {
  if (typeof value !== "number" || Number.isNaN(value))
    throw new Error(`${name}: found ${show(value)}, expected a number from -1 to 1`);
  return (Math.max(-1, Math.min(1, value)) * FULL) & 0xff;
}

function bitsOfField(name: string): number {
  const bits = name === "x" ? 0xff : name === "y" ? 0xff00 : BUTTONS.get(name);
  if (bits === undefined)
    throw new Error(`unknown field ${show(name)}; an intent has x, y, ${[...BUTTONS.keys()].join(", ")}`);
  return bits;
}

/** An intent as one number, for `setIntents`. What it leaves out is not held. Two that share no field can be joined with `|`. */
export function packIntent(intent: Partial<WalkerIntent>): number {
  let bits = 0;
  for (const name in fields("intent", intent)) {
    const value: unknown = intent[name as keyof WalkerIntent];
    if (value === undefined) continue;
    if (name === "x") bits |= axis(name, value);
    else if (name === "y") bits |= axis(name, value) << 8;
    else bits |= bitsOfField(name) & (value ? -1 : 0);
  }
  return bits >>> 0;
}

/**
 * The bits that an intent has a say in.
 * @internal
 */
export function maskOf(intent: Partial<WalkerIntent>): number {
  let mask = 0;
  for (const name in intent) {
    if (intent[name as keyof WalkerIntent] !== undefined) mask |= bitsOfField(name);
  }
  return mask >>> 0;
}

function buttonsOf(bits: number): Button[] {
  return [...BUTTONS].filter(([, bit]) => bits & bit).map(([name]) => name as Button);
}

/**
 * An intent as a trace has it, with the bits of its other buttons.
 * @internal
 */
export type TracedIntent = WalkerIntent & { buttons?: number };

/** @internal */
export function withButtonNames(traced: TracedIntent): WalkerIntent {
  if (traced.buttons === undefined) return traced;
  const { buttons, ...intent } = traced;
  for (const name of buttonsOf(buttons << 16)) intent[name] = true;
  return intent;
}

/** @internal */
export function inputOf([held, pressed, released]: [number, number, number]): WalkerInput {
  const stick = { x: ((held << 24) >> 24) / FULL, y: ((held << 16) >> 24) / FULL };
  const intent = withButtonNames({ ...stick, jump: false, buttons: held >>> 16 });
  return { intent, pressed: buttonsOf(pressed), released: buttonsOf(released) };
}
