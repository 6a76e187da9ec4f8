// The crowd that is timed: walkers that turn at walls and jump now and then. `native.rs` plays the same.
import { Contact, createWalkerWorld, packIntent, PlatformMap, type WalkerWorld } from "platform-walker";

export const TILE = 16;
export const [WIDTH, HEIGHT, WALK, JUMP, GRAVITY, MAX_FALL] = [12, 16, 120, 300, 900, 420];
const PROFILE = {
  width: WIDTH,
  height: HEIGHT,
  walk: { speed: WALK },
  jump: { speed: JUMP },
  fall: { gravity: GRAVITY, maxSpeed: MAX_FALL },
};

/** A mind lives outside the world, as a game's input would. */
export class Mind {
  way: number;
  readonly #jumpEvery: number;
  #jumpIn: number;

  constructor(index: number) {
    this.way = index % 2 ? -1 : 1;
    this.#jumpEvery = 40 + ((index * 37) % 120);
    this.#jumpIn = index % 40;
  }

  /** Says whether to jump. */
  think(hitWall: boolean): boolean {
    if (hitWall) this.way = -this.way;
    this.#jumpIn = (this.#jumpIn || this.#jumpEvery) - 1;
    return this.#jumpIn === 0;
  }
}

/** They drop in from the top row. */
export const startX = (index: number, rows: string[]): number =>
  TILE + ((index * 997) % (((rows[0]?.length ?? 0) - 2) * TILE));

/** One step's work, which leaves where to draw each body. */
export interface Engine {
  step(): void;
  poses(): { x: number; grounded: boolean }[];
}

export function crowdWorld(rows: string[], count: number): WalkerWorld {
  const world = createWalkerWorld({ map: PlatformMap.fromRows(rows, TILE) });
  for (let index = 0; index < count; index += 1) world.add({ x: startX(index, rows), feet: TILE, profile: PROFILE });
  return world;
}

const minds = (world: WalkerWorld): Mind[] => Array.from({ length: world.bodyCount }, (_, index) => new Mind(index));
const engineOf = (world: WalkerWorld, step: () => void): Engine => ({
  step,
  poses: () => world.ids().map((id) => ({ x: world.peek(id).x, grounded: world.peek(id).mode === "ground" })),
});

export function byArrays(world: WalkerWorld): Engine {
  const [all, contacts, positions, intents] = [
    minds(world),
    world.contacts(),
    world.positions(),
    new Uint32Array(world.bodyCount),
  ];
  const [left, right, jump] = [packIntent({ x: -1 }), packIntent({ x: 1 }), packIntent({ jump: true })];
  return engineOf(world, () => {
    world.contacts(contacts);
    all.forEach((mind, index) => {
      const jumps = mind.think(((contacts[index] ?? 0) & Contact.hitWall) !== 0);
      intents[index] = (mind.way < 0 ? left : right) | (jumps ? jump : 0);
    });
    world.setIntents(intents);
    world.step();
    world.drain();
    world.positions(positions);
  });
}

export function byCalls(world: WalkerWorld, read: "peek" | "body"): Engine {
  const [all, ids, positions] = [minds(world), world.ids(), world.positions()];
  return engineOf(world, () => {
    all.forEach((mind, index) => {
      const id = ids[index] ?? "";
      const body = world[read](id);
      positions[2 * index] = body.x;
      positions[2 * index + 1] = body.feet;
      const jump = mind.think(body.sensors.hitWall);
      world.setIntent(id, { x: mind.way, jump });
    });
    world.step();
    world.drain();
  });
}
