// Whole profiles, from presets and from parts.
import { toJson } from "./arguments.js";
import { loaded } from "./engine.js";
import type { MaterialInput, MaterialRule, Point, PresetName, WalkerProfile } from "./schema.js";

type Group = "walk" | "jump" | "fall" | "climb" | "hang" | "flight";

/** Some fields of a profile. Groups merge field by field, and materials by name. */
export type WalkerProfileInput = Partial<Omit<WalkerProfile, Group>> & {
  [Name in Group]?: Partial<WalkerProfile[Name]>;
};

/** The same, where a material can have some of a rule's fields, or the name of a ready rule. */
export type ProfileFields = Omit<WalkerProfileInput, "materials"> & {
  materials?: Record<string, Partial<MaterialRule> | MaterialInput>;
};

export interface PresetOptions {
  /** The level's tile. Presets are made for 8, and their lengths and speeds are scaled from that. */
  tile?: number;
}

/** @internal */
export function parseProfile(text: string): WalkerProfile {
  const profile = JSON.parse(text) as WalkerProfile;
  const isNull = (value: unknown): boolean => value === null;
  if (isNull(profile.walk.turn)) delete profile.walk.turn;
  for (const rule of Object.values(profile.materials)) {
    if (isNull(rule.accel)) delete rule.accel;
  }
  return profile;
}

/** A whole profile: `input` over `base`, or over the defaults, which are a body of 12 by 16 for tiles of 8. */
export function walkerProfile(input: ProfileFields = {}, base?: WalkerProfile): WalkerProfile {
  return parseProfile(loaded().profile(toJson(base ?? {}), "8", toJson(input)));
}

/** Any preset, by its name. A tile can be a width and a height. */
export function presetProfile(name: PresetName, { tile = 8 }: { tile?: number | Point } = {}): WalkerProfile {
  return parseProfile(loaded().profile(toJson(name), toJson(tile), "{}"));
}

/** Donkey Kong's hero: a jump that cannot be steered, broken ladders that stop him, and a short fall that is fatal. */
export function jumpmanProfile(options: PresetOptions = {}): WalkerProfile {
  return presetProfile("jumpman", options);
}

/** One speed on floors, ladders and bars, and no jump. */
export function lodeRunnerProfile(options: PresetOptions = {}): WalkerProfile {
  return presetProfile("lode-runner", options);
}

/** Momentum, a skid and a high jump, on a screen that wraps. */
export function marioBrosProfile(options: PresetOptions = {}): WalkerProfile {
  return presetProfile("mario-bros", options);
}

/** Jumps up through one-way floors, and steers in the air. */
export function bubbleBobbleProfile(options: PresetOptions = {}): WalkerProfile {
  return presetProfile("bubble-bobble", options);
}

/** The same, and it can drop through a floor. */
export function snowBrosProfile(options: PresetOptions = {}): WalkerProfile {
  return presetProfile("snow-bros", options);
}

/** Floors and ladders, and no jump. */
export function spacePanicProfile(options: PresetOptions = {}): WalkerProfile {
  return presetProfile("space-panic", options);
}

/** A forgiving modern player, with a variable jump, air control, ladders and bars. */
export function labPlayerProfile(options: PresetOptions = {}): WalkerProfile {
  return presetProfile("lab-player", options);
}
