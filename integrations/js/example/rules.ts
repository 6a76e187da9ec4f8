// The game's rules. They are a controller, and keep all that they remember in its state, so they roll back.
import { PLAYER_JOINED, PLAYER_LEFT, type WalkerController, type WalkerWorld } from "platform-walker";

/** The seconds until a gem comes back. */
const REGROWTH = 8;

export interface Rules extends WalkerController {
  state: {
    /** By each player's id. */
    scores: Record<string, number>;
    /** When each gem that was taken comes back. */
    taken: Record<string, number>;
  };
}

export function addRules(world: WalkerWorld): Rules {
  for (const { at } of world.map.markers("gem")) {
    world.add({
      name: "gem",
      x: at[0],
      feet: at[1],
      tags: ["gem"],
      profile: { width: 10, height: 12, area: true, touches: true },
    });
  }
  const rules: Rules = {
    id: "rules",
    state: { scores: {}, taken: {} },

    think(world) {
      for (const event of world.events()) {
        if (event.kind !== "custom") continue;
        const id = `player${event.a + 1}`;
        if (event.code === PLAYER_JOINED) {
          const profile = { width: 10, height: 14, walk: { speed: 90 }, jump: { height: 54, timeToApex: 0.38 } };
          world.add({ id, at: "start", tags: ["player"], profile: "lab-player" });
          world.setProfile(id, profile);
          world.bind(event.a, id);
          this.state.scores[id] ??= 0;
        } else if (event.code === PLAYER_LEFT) {
          world.remove(id);
        }
      }
    },

    sense(world) {
      const { scores, taken } = this.state;
      for (const event of world.events()) {
        if (event.kind === "touch-start" && world.peek(event.id).enabled) {
          scores[event.other] = (scores[event.other] ?? 0) + 1;
          taken[event.id] = world.time + REGROWTH;
          world.enable(event.id, false);
        }
      }
      for (const [gem, back] of Object.entries(taken)) {
        if (world.time < back) continue;
        world.enable(gem, true);
        Reflect.deleteProperty(taken, gem);
      }
    },
  };
  world.addController(rules);
  return rules;
}
