import type { WalkerController, WalkerIntent, WalkerWorld } from "platform-walker";
import { ROOM, worldOn } from "./world.js";

/** Objects that lean on all that must roll back: their own states, one another's, the generator, spawns and a hook's drain. */
export function gameParts() {
  const score = { id: "score", state: { jumps: 0, stones: [] as string[] } };
  const lift = {
    id: "lift",
    state: { top: 28 },
    place() {
      this.state.top = 16 + ((this.state.top * 1.1 + score.state.jumps) % 12);
      return [{ left: 90, right: 120, top: this.state.top, bottom: this.state.top + 2, oneWay: true }];
    },
  };
  const { state } = score;
  const thrower: WalkerController = {
    id: "thrower",
    think(world) {
      for (const event of world.drain()) {
        if (event.kind !== "jumped") continue;
        state.jumps += 1;
        state.stones.push(world.add({ name: `stone-of-${event.id}`, x: 8 + 100 * world.random(), feet: 8 }));
      }
      if (state.stones.length > 3) world.remove(state.stones.shift() ?? "");
      for (const stone of state.stones) world.setIntent(stone, { x: world.peek(stone).x < 64 ? 1 : -1 });
    },
  };
  return { score, controllers: [score, thrower], providers: [lift] };
}

export function game({ controllers, providers } = gameParts()): WalkerWorld {
  const world = worldOn(ROOM, { controllers, providers, seed: 5 });
  for (const slot of [0, 1]) world.bind(slot, world.add({ id: `p${slot}`, x: 30 + 40 * slot, feet: 32 }));
  return world;
}

export function inputAt(slot: number, step: number): WalkerIntent {
  return { x: (Math.floor(step / (11 + 6 * slot)) % 3) - 1, y: 0, jump: step % (37 + 4 * slot) < 5 };
}

export function setInputs(world: WalkerWorld, step: number): void {
  for (const slot of [0, 1]) world.setInput(slot, inputAt(slot, step));
}

/** Gives the last checksum. */
export function play(world: WalkerWorld, count: number): string {
  for (let done = 0; done < count; done += 1) {
    setInputs(world, world.steps + 1);
    world.step();
  }
  return world.checksum();
}
