// The calls that change a world's bodies and map.
import type { SceneBodyDef } from "./body.js";
import { fields, toJson, whole, within } from "./arguments.js";
import { INTENTS } from "./arrays.js";
import { loaded } from "./engine.js";
import { maskOf, packIntent, type WalkerIntent } from "./intent.js";
import { ask, checkMap, type PlatformMap } from "./map.js";
import type { ProfileFields } from "./profiles.js";
import { WorldReads } from "./reads.js";
import type { Cell, PresetName } from "./schema.js";

const MOST_SECONDS = 1_000_000;

/** The changing calls of a `WalkerWorld`. A hook has them all. One that throws has changed nothing. */
export class WorldCalls extends WorldReads {
  /** @internal */
  protected call(call: string, given: object): string | undefined {
    return this.native.call(toJson({ ...given, call }));
  }

  /** Adds a body, and gives its id. */
  add(def: SceneBodyDef): string {
    const id = this.call("add", fields("body", def)) ?? "";
    this.roster.forget(id);
    return id;
  }

  remove(id: string): void {
    this.call("remove", { id });
    this.roster.forget(id);
  }

  /** Changes the fields of a body's intent that are given. It holds until it is changed again. */
  setIntent(id: string, intent: Partial<WalkerIntent>): void {
    this.native.merge_intent(this.roster.serial(id), packIntent(intent), maskOf(intent));
  }

  /** Sets the whole intent of every body, in the order of `ids()`. Each is from `packIntent`. */
  setIntents(intents: Uint32Array): void {
    const { native, bodyCount } = this;
    INTENTS.check(intents, bodyCount);
    INTENTS.at(loaded().intents_address(bodyCount), bodyCount).set(
      intents.length > bodyCount ? intents.subarray(0, bodyCount) : intents,
    );
    native.set_intents();
  }

  /** Sets the whole intent of an input slot, and so of the body that it is bound to. */
  setInput(slot: number, intent: Partial<WalkerIntent>): void {
    this.native.set_input(whole("slot", slot, 0, 255), packIntent(intent));
  }

  /** Puts a body on the ladder in a column, at its present height, and says whether there was one. */
  grabLadder(id: string, col: number): boolean {
    return this.native.grab_ladder(this.roster.serial(id), whole("col", col, -(2 ** 31), 2 ** 31 - 1));
  }

  /** Fixes a body's rope to a point, and says whether it can swing from there. */
  attachRope(id: string, x: number, y: number): boolean {
    return this.native.attach_rope(this.roster.serial(id), x, y);
  }

  /** A number from 0 up to 1, from the world's own generator. Unlike `Math.random`, it rolls back. */
  random(): number {
    return this.native.random();
  }

  /** Lays fields over a body's profile. A preset's name replaces it. */
  setProfile(id: string, profile: ProfileFields | PresetName): void {
    this.call("setProfile", { id, profile });
  }

  /** Replaces a body's whole profile. Its feet stay put. */
  replaceProfile(id: string, profile: ProfileFields | PresetName): void {
    this.call("replaceProfile", { id, profile });
  }

  /** Multiplies a body's walking, climbing, hanging, swimming and flying speeds. */
  setSpeedScale(id: string, k: number): void {
    this.call("setSpeedScale", { id, k });
  }

  /** Multiplies a body's gravity. */
  setGravityScale(id: string, scale: number): void {
    this.call("setGravityScale", { id, scale });
  }

  setFacing(id: string, facing: -1 | 1): void {
    this.call("setFacing", { id, facing });
  }

  setTags(id: string, tags: readonly string[]): void {
    this.call("setTags", { id, tags });
  }

  /** A disabled body is not moved, sensed, carried or found. */
  enable(id: string, on: boolean): void {
    this.call("enable", { id, on });
  }

  /** Stops a body's motion and timers. It still carries others. */
  freeze(id: string, on: boolean): void {
    this.call("freeze", { id, on });
  }

  /** The same for every body and provider, for a hit-stop. Controllers go on. */
  freezeAll(on: boolean): void {
    this.call("freezeAll", { on });
  }

  /** Makes a body ignore its intent for a time; with `flip`, upside down. 0 ends a stun. */
  stun(id: string, seconds: number, options: { flip?: boolean } = {}): void {
    this.call("stun", { ...fields("options", options), id, seconds: within(seconds, MOST_SECONDS) });
  }

  /** Throws a body out of control, until it lands or `seconds` are up. A ghost passes through everything. */
  knock(id: string, knock: { vx: number; vy: number; ghost?: boolean; seconds?: number; gravity?: number }): void {
    this.call("knock", { ...fields("knock", knock), id });
  }

  /** Sets the speeds that are given and leaves the body in control, for a stomp or a spring. It also fires a shot. */
  launch(id: string, speeds: { vx?: number; vy?: number }): void {
    this.call("launch", { ...fields("speeds", speeds), id });
  }

  /** Sets a body's speeds, and leaves its mode. */
  setVelocity(id: string, vx: number, vy: number): void {
    this.call("setVelocity", { id, vx, vy });
  }

  /** Shifts a body in every step from now on, as wind does. */
  setDrift(id: string, vx: number, vy: number): void {
    this.call("setDrift", { id, vx, vy });
  }

  /** Moves a body as far as it can go, keeping its mode and speed. */
  shift(id: string, dx: number, dy: number): void {
    this.call("shift", { id, dx, dy });
  }

  /** Puts a body at rest in a new place. */
  teleport(id: string, x: number, feet: number): void {
    this.call("teleport", { id, x, feet });
  }

  /** Puts a body in a new place as it is, for a portal. */
  relocate(id: string, x: number, feet: number): void {
    this.call("relocate", { id, x, feet });
  }

  /** Fixes a body, where it is, to a body or a surface. */
  attach(id: string, to: string): void {
    this.call("attach", { id, to });
  }

  /** Fixes a body `x` ahead of another's centre and `y` below its feet, and turns it with that. */
  carry(id: string, by: string, x = 0, y = 0): void {
    this.call("carry", { id, by, x, y });
  }

  /** Lets a body that is attached go, at rest. */
  detach(id: string): void {
    this.call("detach", { id });
  }

  /** Switches a hitbox or a hurtbox on or off. */
  switchBox(id: string, name: string, on: boolean): void {
    this.call("switchBox", { id, name, on });
  }

  releaseRope(id: string): void {
    this.call("releaseRope", { id });
  }

  /** Gives back a body's air jumps, wall jumps and dashes. */
  refill(id: string): void {
    this.call("refill", { id });
  }

  /** Stops a body's `hazard` events for a time. */
  setInvulnerable(id: string, seconds: number): void {
    this.call("setInvulnerable", { id, seconds: within(seconds, MOST_SECONDS) });
  }

  /** Binds an input slot to a body, or to none. */
  bind(slot: number, id: string | null): void {
    this.call("bind", { slot, id });
  }

  /** Raises a `custom` event, which rolls back like any other. Its numbers are whole. */
  emit(code: number, details: { id?: string; a?: number; b?: number } = {}): void {
    this.call("emit", { ...fields("details", details), code });
  }

  /** Replaces a cell, given by its fields or as a glyph of the default legend. */
  setCell(col: number, row: number, cell: Cell | string): void {
    this.call("setCell", { col, row, cell });
  }

  /** Replaces the whole map. Bodies stay where they are, and its spawns are not added. */
  setMap(map: PlatformMap): void {
    this.call("setMap", { map: ask(checkMap(map).native, "map") });
  }
}
