// The `state` of a controller or a provider, which must come back from JSON as it was.
import { show } from "./arguments.js";

const DEEPEST = 256;

function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** The first part of a value that JSON would lose or change, with the keys that lead to it. */
function findFault(value: unknown, depth = 0): { found: unknown; path: string } | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value))
    return undefined;
  const isList = Array.isArray(value);
  if (!isList && !isRecord(value)) return { found: value, path: "" };
  if (depth === DEEPEST) throw new Error(`a state is more than ${DEEPEST} deep, or holds itself`);
  const own = value as Record<string | number, unknown>;
  for (const key of isList ? value.keys() : Object.keys(own)) {
    const fault = isList || own[key] !== undefined ? findFault(own[key], depth + 1) : undefined;
    if (fault) return { ...fault, path: (isList ? `[${key}]` : `.${key}`) + fault.path };
  }
  return undefined;
}

export function faultIn(state: unknown): string | undefined {
  const fault = state === undefined ? undefined : findFault(state);
  return (
    fault &&
    `state${fault.path} is ${show(fault.found)}; use plain objects, arrays, strings, booleans and finite numbers`
  );
}

/** A getter can make a new object each time, and to change that would change nothing. */
function keptState(part: { state?: unknown }): unknown {
  const { state } = part;
  return state === part.state && Object.isExtensible(state) ? state : undefined;
}

export function isReplaceable(part: { state?: unknown }): boolean {
  return part.state === undefined || keptState(part) !== undefined || Reflect.set(part, "state", part.state);
}

/** It keeps the outermost object or array, which a hook may have in a variable of its own. */
export function replaceState(part: { state?: unknown }, state: unknown): void {
  const old = keptState(part);
  if (Array.isArray(old) && Array.isArray(state)) {
    old.length = 0;
    Object.assign(old, state);
  } else if (isRecord(old) && isRecord(state)) {
    for (const key of Object.keys(old).reverse()) Reflect.deleteProperty(old, key);
    Object.defineProperties(old, Object.getOwnPropertyDescriptors(state));
  } else if (part.state !== state) {
    Reflect.set(part, "state", state);
  }
}
