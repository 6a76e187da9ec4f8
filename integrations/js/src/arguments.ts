// What a game passes, on its way to WebAssembly.

/**
 * A number that JSON lacks goes as its name, so that the engine refuses it and does not take it for `null`.
 * @internal
 */
export function toJson(value: unknown): string {
  const text = JSON.stringify(value ?? null);
  if (!text.includes("null")) return text;
  return JSON.stringify(value ?? null, (_, own: unknown) =>
    typeof own === "number" && !Number.isFinite(own) ? String(own) : own,
  );
}

/**
 * WebAssembly would wrap or round any other number without a word.
 * @internal
 */
export function whole(field: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`${field}: found ${show(value)}, expected a whole number from ${least} to ${most}`);
}

/** @internal */
export function show(value: unknown): string {
  return typeof value === "string"
    ? JSON.stringify(value)
    : value instanceof Object
      ? `a ${value.constructor.name}`
      : String(value);
}

/**
 * WebAssembly would crash on anything but a string.
 * @internal
 */
export function text(field: string, value: string): string {
  if (typeof value === "string") return value;
  throw new Error(`${field}: found ${show(value)}, expected a string`);
}

/** A file's text or its bytes. */
export type FileData = string | Uint8Array | ArrayBuffer;

/** @internal */
export function bytesOf(file: FileData): Uint8Array {
  if (typeof file === "string") return new TextEncoder().encode(file);
  if (ArrayBuffer.isView(file)) return file;
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  throw new Error(`found ${show(file)}, expected a file's text or its bytes`);
}

/**
 * Refuses anything but an object, and any field of that which is not among `known`.
 * @internal
 */
export function fields<T extends object>(what: string, value: T, known?: readonly (keyof T & string)[]): T {
  if (typeof value !== "object" || (value as unknown) === null || Array.isArray(value))
    throw new Error(`${what}: found ${show(value)}, expected an object`);
  const stray = known && Object.keys(value).find((key) => !(known as readonly string[]).includes(key));
  if (stray !== undefined)
    throw new Error(`${what}: unknown field ${show(stray)}; there are ${known?.join(", ") ?? ""}`);
  return value;
}

/**
 * `Infinity` stands for the limit.
 * @internal
 */
export function within(value: number, limit: number): number {
  return value === Infinity ? limit : value === -Infinity ? -limit : value;
}
