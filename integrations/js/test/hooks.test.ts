import assert from "node:assert/strict";
import { test } from "node:test";
import type { SurfaceDef, WalkerWorld } from "platform-walker";
import { game, gameParts, play, setInputs } from "./support/game.js";
import { ROOM, run, steps, worldOn } from "./support/world.js";

test("a hook can use the world from a variable of its own, and its calls act at once", () => {
  const world: WalkerWorld = worldOn(ROOM, {
    controllers: [{ id: "spawner", think: () => world.setIntent(world.add({ x: 20, feet: 32 }), { x: 1 }) }],
  });
  steps(world, 2);
  assert.deepEqual(
    world.bodies().map((body) => body.x),
    [22, 21],
  );
});

test("a state is in the checksum, also when the game changes it between steps", () => {
  const parts = gameParts();
  const world = game(parts);
  const before = world.checksum();
  parts.score.state.jumps = 1;
  assert.notEqual(world.checksum(), before);
  parts.score.state.jumps = 0;
  assert.equal(world.checksum(), before);
});

test("a state can be a getter and a setter, but not a getter alone", () => {
  let count = 0;
  const counter = {
    id: "counter",
    get state() {
      return { count };
    },
    set state(state) {
      ({ count } = state);
    },
    think: () => (count += 1),
  };
  const world = worldOn(ROOM, { controllers: [counter] });
  world.save();
  steps(world, 2);
  world.rollBack(0);
  assert.equal(count, 0);
  assert.throws(
    () =>
      world.addController({
        id: "clock",
        get state() {
          return count;
        },
      }),
    /"clock" is read-only/,
  );
});

test("a rollback brings back an object that another of the same id replaced", () => {
  const boss = (x: number) => ({ id: "boss", think: (own: WalkerWorld) => own.setIntent("it", { x }) });
  const swap = (own: WalkerWorld): void => {
    if (own.steps === 3) own.removeController("boss");
    if (own.steps === 3) own.addController(boss(-1));
  };
  const world = worldOn(ROOM, { controllers: [boss(1), { id: "director", sense: swap }] });
  world.add({ id: "it", x: 20, feet: 32 });
  world.save();
  const checksum = world.syncTest(5);
  for (let again = 0; again < 2; again += 1) {
    world.rollBack(0);
    steps(world, 5);
    assert.deepEqual([world.peek("it").x, world.checksum()], [20 + 3 - 2, checksum]);
  }
  const fresh = worldOn();
  fresh.introduce(boss(-1), { id: "director", sense: swap });
  fresh.restore(world.snapshot());
  assert.equal(fresh.syncTest(5), world.syncTest(5));
});

test("an async hook is refused", () => {
  const think = (() => Promise.resolve()) as () => void;
  assert.throws(() => worldOn(ROOM, { controllers: [{ id: "slow", think }] }).step(), /"slow" is async/);
});

test("a controller's queue of events goes with it", () => {
  const worlds = [(own: WalkerWorld) => own.drain(), () => undefined].map((think) =>
    worldOn(ROOM, { controllers: [{ id: "ear", think }] }),
  );
  for (const world of worlds) {
    world.setIntent(world.add({ x: 20, feet: 32 }), { jump: true });
    world.step();
    world.removeController("ear");
    steps(world, 60);
  }
  assert.equal(worlds[0]?.checksum(), worlds[1]?.checksum());
});

test("a hook that throws ends its step with that error, and the world can be restored", () => {
  const [parts, fault] = [gameParts(), new RangeError("mine")];
  const world = game(parts);
  let isBroken = false;
  world.addController({
    id: "fragile",
    think() {
      if (isBroken) throw fault;
    },
  });
  play(world, 50);
  const [snapshot, expected] = [world.snapshot(), play(world, 50)];
  isBroken = true;
  assert.throws(
    () => world.step(),
    (error) => error === fault,
  );
  assert.equal(world.steps, 101);
  isBroken = false;
  world.restore(snapshot);
  assert.equal(play(world, 50), expected);
});

test("a hook cannot step, save or restore its world, but can step another", () => {
  const [saved, other] = [worldOn().snapshot(), worldOn()];
  const acts = [
    (own: WalkerWorld) => own.step(),
    (own: WalkerWorld) => own.snapshot(),
    (own: WalkerWorld) => own.restore(saved),
    (own: WalkerWorld) => own.save(),
  ];
  for (const think of acts) {
    assert.throws(() => worldOn(ROOM, { controllers: [{ id: "meddler", think }] }).step(), /a hook cannot step, save/);
  }
  const world: WalkerWorld = worldOn(ROOM, { controllers: [{ id: "outer", think: () => other.step() }] });
  world.step();
  assert.equal(other.steps, 1);
  other.addController({ id: "inner", think: () => world.add({ x: 20, feet: 32 }) });
  assert.throws(() => world.step(), /only its own hooks can use it/);
  assert.deepEqual([world.bodyCount, other.bodyCount], [0, 0]);
});

test("a state that JSON would change is refused, with its place", () => {
  for (const [bad, name] of [
    [new Map(), "a Map"],
    [NaN, "NaN"],
    [() => 0, "a Function"],
    [new Date(0), "a Date"],
    [1n, "1"],
  ] as const) {
    const message = `the state of the controller "mind" cannot be saved: state.seen[0] is ${name};`;
    const refusal = (error: Error): boolean => error.message.startsWith(message);
    assert.throws(() => worldOn().addController({ id: "mind", state: { seen: [bad] } }), refusal);
    const state = { seen: [null as unknown] };
    const world = worldOn(ROOM, { controllers: [{ id: "mind", state, think: () => (state.seen = [bad]) }] });
    const saved = world.snapshot();
    assert.throws(() => world.step(), refusal);
    world.restore(saved);
    assert.deepEqual(state, { seen: [null] });
  }
});

test("hooks drain each event once, and the game still gets it", () => {
  for (const hook of ["think", "sense"]) {
    const heard: string[] = [];
    const world = worldOn(ROOM, {
      controllers: [{ id: "ear", [hook]: (own: WalkerWorld) => heard.push(...own.drain().map((event) => event.kind)) }],
    });
    world.setIntent(world.add({ x: 20, feet: 32 }), { jump: true });
    assert.deepEqual(
      [run(world, 60).map((event) => event.kind), heard],
      [
        ["jumped", "landed"],
        ["jumped", "landed"],
      ],
    );
  }
});

test("objects that a hook adds and removes roll back", () => {
  const lift = {
    id: "lift",
    state: { placed: 0 },
    place: () => [{ left: 0, right: 8, top: (lift.state.placed += 1), bottom: 30 }],
  };
  const late = { id: "late", state: { steps: 0 }, think: () => (late.state.steps += 1) };
  const sense = (own: WalkerWorld): void => {
    if (own.steps === 3) own.addProvider(lift);
    if (own.steps === 3) own.addController(late);
    if (own.steps === 6) own.removeProvider("lift");
    if (own.steps === 6) own.removeController("late");
  };
  const world = worldOn(ROOM, { controllers: [{ id: "director", sense }] });
  steps(world, 3);
  world.save();
  steps(world, 5);
  assert.deepEqual([lift.state.placed, late.state.steps, world.surfaces()], [4, 3, []]);
  const expected = world.checksum();
  world.rollBack(3);
  assert.deepEqual([lift.state.placed, late.state.steps, world.surface("lift")?.top], [1, 0, 1]);
  assert.equal(world.syncTest(5), expected);
});

test("a refused provider changes nothing, and a bad surface names its provider", () => {
  const world = worldOn();
  const before = world.checksum();
  assert.throws(() => world.addProvider({ id: "a#b", place: () => [] }), /a name without #/);
  assert.throws(() => world.addProvider({ id: "lift", place: () => assert.fail("no cable") }), /no cable/);
  assert.equal(world.checksum(), before);
  const surfaces: SurfaceDef[] = [];
  world.addProvider({ id: "lift", place: () => surfaces });
  assert.throws(() => world.addProvider({ id: "lift", place: () => [] }), /already a provider named "lift"/);
  surfaces.push({ left: 8, right: 0, top: 0, bottom: 8 });
  assert.throws(() => world.step(), /providers.lift.width: found -8/);
});

test("built-in kinds are named as in a scene", () => {
  const world = worldOn(ROOM, {
    providers: [
      {
        kind: "path",
        id: "lift",
        width: 16,
        height: 2,
        points: [
          [100, 20],
          [100, 0],
        ],
        speed: 6,
      },
    ],
    controllers: [{ kind: "patrol" }],
  });
  const guard = world.add({ x: 20, feet: 32, tags: ["patrol"] });
  steps(world, 10);
  assert.deepEqual([world.peek(guard).x, world.surface("lift")?.top], [30, 19]);
  world.removeController("patrol");
  assert.throws(() => world.removeController("patrol"), /unknown controller "patrol"/);
});

test("the sync test passes a game that keeps all in its states, and leaves the world as it was", () => {
  const world = game();
  const before = world.checksum();
  assert.equal(
    world.syncTest(200, (step) => setInputs(world, step)),
    play(game(), 200),
  );
  assert.equal(world.checksum(), before);
});

test("the sync test fails a controller that remembers in a closure, and names the state that differs", () => {
  let count = 0;
  const leaky = { id: "leaky", state: { count }, think: () => (leaky.state.count = count += 1) };
  assert.throws(
    () => worldOn(ROOM, { controllers: [leaky] }).syncTest(5),
    /step 1: running it again gave another result.*controller leaky/,
  );
});
