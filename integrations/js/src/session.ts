// Online play with rollback, over any transport.
import { bytesOf, text, toJson } from "./arguments.js";
import { type WalkerEvent, fromTrace } from "./events.js";
import { packIntent, type WalkerIntent } from "./intent.js";
import { readTape } from "./tape.js";
import type { WalkerWorld } from "./world.js";

/** The `code` of the `custom` event that comes, on one step for all, when a player joins. Its `a` is the slot. */
export const PLAYER_JOINED = 0xffff_fffe;
/** The same, when one leaves. */
export const PLAYER_LEFT = 0xffff_ffff;

export interface SessionOptions {
  /** Sends a datagram to the peer of that name. It may be lost, repeated or late. Give what arrives to `Session.receive`. */
  send: (datagram: Uint8Array, to: string) => void;
  /** Names and values that a guest must share with its host, such as the game's version. */
  terms?: Record<string, string>;
  /** How many play at this machine. With 0 it is a spectator. The default is 1. */
  localPlayers?: number;
  /** The input slots that they would like. */
  preferredSlots?: number[];
  /** How many steps late this machine's inputs take effect, up to 8. The default is 2. */
  inputDelay?: number;
  /** For a host: how many can play, from 2 to 8. The default is 2. */
  maxPlayers?: number;
  /** For a host: how many players the match waits for. The default is 2. */
  playersToStart?: number;
  /** For a host: the seconds that the match waits for a player before it goes on without. The default is 0.6. */
  dropAfter?: number;
  /** The seconds that a peer may be silent before it is given up. The default is 5. */
  disconnectTimeout?: number;
}

/** An event is first `new`, the time to play its sound. Then it is `cancelled` by a rollback, or `confirmed` for good. */
export interface Verdict {
  verdict: "new" | "cancelled" | "confirmed";
  event: WalkerEvent;
}

/** Something for the game to show. The match goes on. */
export interface Notice {
  kind: "turned-away" | "desync" | "guest-desync" | "recording-failed";
  message: string;
}

export type SessionStatus = "connecting" | "waiting" | "playing" | "interrupted" | "ended";

interface Standing {
  status: SessionStatus;
  ending: Session["ending"];
  confirmed: number;
  rollbacks: number;
}

/**
 * One machine's side of a match. Its world is the one that it was made from: go on reading and drawing that, and change it only
 * from hooks.
 */
export class Session {
  readonly #send: SessionOptions["send"];
  /** How it stood when it was left. */
  #last: Standing | undefined;

  private constructor(
    readonly world: WalkerWorld,
    host: string | undefined,
    { send, ...options }: SessionOptions,
  ) {
    if (typeof send !== "function") throw new Error("send: expected a function that sends a datagram");
    this.#send = send;
    world.storeStates();
    world.native.start_session(host, toJson(options));
  }

  /** Hosts a match from a world. The match lasts as long as its host does. */
  static host(world: WalkerWorld, options: SessionOptions): Session {
    return new Session(world, undefined, options);
  }

  /** Joins a host, before its match or in the middle. The world needs the game's controllers, and becomes the host's. */
  static join(world: WalkerWorld, host: string, options: SessionOptions): Session {
    return new Session(world, text("host", host), options);
  }

  /** Takes a datagram that has come from a peer. */
  receive(datagram: Uint8Array | ArrayBuffer, from: string): void {
    if (!this.#last) this.world.native.receive(bytesOf(datagram), text("from", from));
  }

  /** Call it in every frame, with the time that has passed. `input` says what each of this machine's slots holds. */
  tick(seconds: number, input: (slot: number) => Partial<WalkerIntent>): Verdict[] {
    if (this.#last) return [];
    const { native, scripts } = this.world;
    for (const slot of this.localSlots) native.hold(slot, packIntent(input(slot)));
    this.world.storeStates();
    const verdicts = this.#run(() => readTape(native.tick_session(scripts, seconds))) as [
      Verdict["verdict"],
      WalkerEvent,
    ][];
    return verdicts.map(([verdict, event]) => ({ verdict, event: fromTrace(event) }));
  }

  /** Ends the session, and tells the others. The world is then the game's to step again, from its last confirmed step. */
  leave(): void {
    if (this.#last) return;
    this.#run(() => this.world.native.leave(this.world.scripts));
    this.#last = this.#standing;
    this.world.native.end_session();
  }

  #run<T>(act: () => T): T {
    try {
      return this.world.rewinding(act);
    } finally {
      for (const [datagram, to] of this.world.native.outgoing() as [Uint8Array, string][]) this.#send(datagram, to);
    }
  }

  get #standing(): Standing {
    return this.#last ?? (JSON.parse(this.world.native.standing()) as Standing);
  }

  get status(): SessionStatus {
    return this.#standing.status;
  }

  /** Once it has ended: a sentence for the player, and whether something went wrong. */
  get ending(): { message: string; failed: boolean } | null {
    return this.#standing.ending;
  }

  /** The last step that nothing can take back. */
  get confirmed(): number {
    return this.#standing.confirmed;
  }

  /** How many times a guess was wrong. */
  get rollbacks(): number {
    return this.#standing.rollbacks;
  }

  /** The input slots that this machine plays just now. */
  get localSlots(): number[] {
    return this.#last ? [] : [...this.world.native.slots()];
  }

  /** The checksum after a confirmed step of the last few seconds. */
  checksumAt(step: number): string | null {
    return this.#last ? null : (this.world.native.checksum_at(step) ?? null);
  }

  /** Takes the notices since the last call. */
  notices(): Notice[] {
    return this.#last ? [] : (JSON.parse(this.world.native.notices()) as Notice[]);
  }
}
