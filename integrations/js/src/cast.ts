// A world's own controllers, or its own providers.
import { show, text } from "./arguments.js";
import type { WalkerEvent } from "./events.js";
import type { SurfaceProvider, WalkerController } from "./parts.js";
import { faultIn, isReplaceable } from "./state.js";

export interface Member<Part> {
  part: Part;
  /** It tells apart objects that have had one id, and rolls back. */
  serial: number;
  /** The events of earlier steps that it has not drained. None are kept until it first does. */
  unread?: WalkerEvent[] | undefined;
  /** How many of this step's it has drained. */
  drained: number;
}

export class Cast<Part extends WalkerController | SurfaceProvider> {
  present = new Map<string, Member<Part>>();
  /** Those that were removed stay, since a rollback can bring them back. */
  readonly #bySerial = new Map<number, Part>();
  readonly #byId = new Map<string, Part>();

  constructor(readonly role: string) {}

  introduce(part: Part): void {
    const id = text("id", part.id);
    this.check(id, part.state);
    if (!isReplaceable(part))
      throw new Error(`the state of the ${this.role} ${show(id)} is read-only, so it cannot be restored`);
    this.#byId.set(id, part);
  }

  add(part: Part, serial: number): void {
    if (this.present.has(part.id)) throw new Error(`id: there is already a ${this.role} named ${show(part.id)}`);
    this.introduce(part);
    this.#bySerial.set(serial, part);
    this.present.set(part.id, { part, serial, drained: 0 });
  }

  check(id: string, state: unknown): void {
    const fault = faultIn(state);
    if (fault) throw new Error(`the state of the ${this.role} ${show(id)} cannot be saved: ${fault}`);
  }

  /** What another world added is known here only by its id. */
  find(id: string, serial: number): Part {
    const added = this.#bySerial.get(serial);
    const part = added?.id === id ? added : this.#byId.get(id);
    if (part) return part;
    throw new Error(
      `the ${this.role} ${show(id)} is needed, and this world has not been given it: add it, or introduce it`,
    );
  }
}
