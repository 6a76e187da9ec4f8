// What is timed in the browser. `run.ts` calls it a turn at a time.
import { init } from "platform-walker";
import { onArcade } from "./arcade.js";
import { byArrays, byCalls, crowdWorld, type Engine } from "./crowd.js";

/** Means over all bodies and steps: units a second across, and the share of the time on the ground. */
export interface Gait {
  speed: number;
  grounded: number;
}

function gaitOf(engine: Engine, steps: number): Gait {
  let [before, distance, grounded] = [engine.poses(), 0, 0];
  for (let step = 0; step < steps; step += 1) {
    engine.step();
    const after = engine.poses();
    for (const [index, pose] of after.entries()) {
      distance += Math.abs(pose.x - (before[index]?.x ?? 0));
      grounded += Number(pose.grounded);
    }
    before = after;
  }
  return { speed: (distance * 60) / steps / before.length, grounded: grounded / steps / before.length };
}

async function prepare(rows: string[], count: number) {
  await init();
  const [world, saved] = [crowdWorld(rows, count), crowdWorld(rows, count)];
  const engines = {
    "typed arrays": byArrays(world),
    "peek and setIntent": byCalls(crowdWorld(rows, count), "peek"),
    "body and setIntent": byCalls(crowdWorld(rows, count), "body"),
    "Arcade Physics": await onArcade(rows, count),
  };
  const snapshot = saved.snapshot();
  const works: Record<string, () => unknown> = {
    ...Object.fromEntries(Object.entries(engines).map(([name, engine]) => [name, engine.step.bind(engine)])),
    "save and rollBack": () => {
      saved.save();
      saved.rollBack(0);
    },
    snapshot: () => saved.snapshot(),
    restore: () => {
      saved.restore(snapshot);
    },
  };
  return {
    names: Object.keys(works),
    checksum: () => world.checksum(),
    gaits: (steps: number) =>
      [gaitOf(engines["typed arrays"], steps), gaitOf(engines["Arcade Physics"], steps)] as const,
    /** The nanoseconds of one call. */
    time(name: string, calls: number): number {
      const [work, start] = [works[name], performance.now()];
      for (let call = 0; call < calls; call += 1) work?.();
      return ((performance.now() - start) * 1e6) / calls;
    },
  };
}

export type Prepare = typeof prepare;
Object.assign(globalThis, { prepare });
