// The engine's arrays that have something of every body.
import { show } from "./arguments.js";
import { heap } from "./engine.js";

interface ArrayType<T> {
  new (buffer: ArrayBuffer, address: number, length: number): T;
}

class EngineArray<T extends Float64Array | Uint16Array | Uint32Array> {
  #view: T | undefined;
  #address = 0;

  constructor(
    readonly type: ArrayType<T>,
    readonly each: number,
  ) {}

  /** Refuses a game's array unless it has room for so many bodies. */
  check(array: T, bodies: number): void {
    if (!(array instanceof this.type)) throw new Error(`found ${show(array)}, expected a ${this.type.name}`);
    if (array.length < this.each * bodies)
      throw new Error(`found an array of ${array.length}, expected ${this.each * bodies} for ${bodies} bodies`);
  }

  at(address: number, bodies: number): T {
    if (this.#view?.length !== this.each * bodies || this.#address !== address) {
      [this.#view, this.#address] = [new this.type(heap(), address, this.each * bodies), address];
    }
    return this.#view;
  }
}

export const POSITIONS = new EngineArray<Float64Array>(Float64Array, 2);
export const CONTACTS = new EngineArray<Uint16Array>(Uint16Array, 1);
export const INTENTS = new EngineArray<Uint32Array>(Uint32Array, 1);
