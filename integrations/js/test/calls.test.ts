// What the package has beyond the reference.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Contact, packIntent, PlatformMap, presetProfile, type WalkerIntent, WalkerWorld } from "platform-walker";
import { REPOSITORY, ROOM, run, steps, worldOn } from "./support/world.js";

test("each call of a scene is a method, but for those about Rust's own types", () => {
  const schema = JSON.parse(readFileSync(`${REPOSITORY}schemas/scene.schema.json`, "utf8")) as {
    $defs: { call: { properties: { call: { enum: string[] } } } };
  };
  assert.deepEqual(
    schema.$defs.call.properties.call.enum.filter((name) => !(name in WalkerWorld.prototype)),
    ["setData", "removeData", "setMotionState"],
  );
});

test("each of those methods reaches the engine with its arguments", () => {
  const world = worldOn();
  const [a, b] = [
    world.add({ x: 20, feet: 32 }),
    world.add({ x: 60, feet: 32, profile: { hitboxes: { fist: { x: 9, on: false } } } }),
  ];
  const body = world.peek(a);
  const cases: [() => unknown, () => unknown, unknown][] = [
    [() => world.shift(a, 3, 0), () => body.x, 23],
    [() => world.setVelocity(a, 5, 0), () => body.vx, 5],
    [() => world.relocate(a, 30, 32), () => [body.x, body.vx], [30, 5]],
    [() => world.launch(a, { vy: -50 }), () => [body.vx, body.vy], [5, -50]],
    [() => world.setDrift(a, 1, 2), () => body.drift, [1, 2]],
    [() => world.setGravityScale(a, 0.5), () => body.gravityScale, 0.5],
    [() => world.setInvulnerable(a, 2), () => body.timers.invulnerable, 2],
    [() => world.freeze(a, true), () => body.frozen, true],
    [() => world.freeze(a, false), () => body.frozen, false],
    [() => world.attach(a, b), () => body.attachedTo?.surface, b],
    [() => world.detach(a), () => body.attachedTo, null],
    [() => world.carry(a, b, 4, -16), () => [body.x, body.feet], [64, 16]],
    [
      () => world.switchBox(b, "fist", true),
      () => world.boxes(b).hitboxes,
      { fist: { left: 65, top: 24, right: 73, bottom: 32 } },
    ],
    [() => world.replaceProfile(b, "acrobat"), () => world.body(b).profile, presetProfile("acrobat")],
    [() => world.refill(b), () => world.peek(b).dashesLeft, 1],
    [() => world.attachRope(b, 60, 8), () => world.peek(b).rope?.points[0], [60, 8]],
    [() => world.releaseRope(b), () => world.peek(b).rope, null],
    [() => world.bind(3, b), () => world.bound(3), b],
    [
      () => world.setInput(3, { dash: true }),
      () => [world.input(b).pressed, world.input(3).intent],
      [["dash"], { x: 0, y: 0, jump: false, dash: true }],
    ],
    [
      () => world.setCell(1, 1, { ladder: true }),
      () => [world.map.cell(1, 1), world.map.cellAt(9, 9)],
      [{ ladder: true }, { ladder: true }],
    ],
    [() => world.emit(4, { a: -9 }), () => world.events().at(-1)?.kind, "custom"],
    [
      () => world.freezeAll(true),
      () => [run(world, 1).find((own) => own.kind === "custom"), world.peek(b).x],
      [{ kind: "custom", step: 1, id: "", code: 4, a: -9, b: 0 }, 60],
    ],
  ];
  for (const [act, read, expected] of cases) {
    act();
    assert.deepEqual(read(), expected, String(act));
  }
});

test("a button starts a move, and is merged like any other field", () => {
  const world = worldOn();
  const hero = world.add({ x: 20, feet: 32, profile: { dash: {} } });
  world.setIntent(hero, { dash: true, game8: true });
  world.setIntent(hero, { x: 1, game8: undefined });
  assert.deepEqual(world.body(hero).intent, { x: 1, y: 0, jump: false, dash: true, game8: true });
  assert.deepEqual([run(world, 1)[0]?.kind, world.peek(hero).mode, world.pose(hero)], ["dash-start", "dash", "dash"]);
  assert.match(world.explain(hero, { grapple: true }), /grapple/);
});

test("explain sees a lift that is about to pick a body up", () => {
  const points: [number, number][] = [
    [20, 33],
    [20, 0],
  ];
  const world = worldOn(["......", "......", "......", "......", "......", "......"], {
    providers: [{ kind: "path", id: "lift", width: 16, height: 2, oneWay: true, points, speed: 240 }],
  });
  const hero = world.add({ x: 20, feet: 27 });
  run(world, 1);
  assert.match(world.explain(hero, {}), /landed/);
  assert.equal(run(world, 1)[0]?.kind, "landed");
});

test("touches and casts name bodies by their ids", () => {
  const world = worldOn();
  const [crab, hero] = [
    world.add({ x: 60, feet: 32, tags: ["foe"] }),
    world.add({ x: 60, feet: 15, profile: { touches: true } }),
  ];
  const touch = { other: crab, side: "top", ownBox: "", otherBox: "" };
  // It falls the one unit in 4 steps.
  assert.deepEqual(
    [run(world, 4), world.touches(hero)],
    [[{ kind: "touch-start", step: 4, id: hero, ...touch }], [touch]],
  );
  assert.deepEqual(world.rayCast([10, 28], [100, 28]), {
    at: [54, 28],
    travel: [44, 0],
    side: "left",
    col: -1,
    row: -1,
    surface: crab,
  });
  assert.equal(world.rayCast([10, 28], [100, 28], { except: crab }), null);
  const box = { left: 56, top: 20, right: 64, bottom: 24 };
  assert.deepEqual(world.boxCast(box, [0, 50], { only: "obstacles" })?.travel, [0, 8]);
  assert.deepEqual([world.fits(box), world.fits(box, { tag: "other" })], [false, true]);
});

test("typed arrays give the world and the positions that a call for each body does", () => {
  const [bulk, each] = [worldOn(), worldOn()];
  for (const world of [bulk, each]) {
    for (let index = 0; index < 9; index += 1) world.add({ x: 10 + 11 * index, feet: 32 });
    world.remove("body-4");
  }
  const intent = (index: number, step: number): WalkerIntent => ({
    x: (index - 4) / 3,
    y: 0,
    jump: step % (20 + index) === 0,
  });
  let seen = 0;
  for (let step = 1; step <= 200; step += 1) {
    bulk.setIntents(Uint32Array.from(bulk.ids(), (_, index) => packIntent(intent(index, step))));
    each.ids().forEach((id, index) => each.setIntent(id, intent(index, step)));
    bulk.step();
    each.step();
    const [positions, contacts] = [bulk.positions(), bulk.contacts()];
    each.bodies().forEach(({ x, feet, mode, facing, sensors }, index) => {
      assert(Math.hypot(x - (positions[2 * index] ?? NaN), feet - (positions[2 * index + 1] ?? NaN)) < 1 / 65_536);
      const flags = { ...sensors, grounded: mode === "ground", facingLeft: facing < 0 };
      const bits = Object.entries(Contact).reduce(
        (all, [name, bit]) => all | (flags[name as keyof typeof Contact] ? bit : 0),
        0,
      );
      assert.equal(contacts[index], bits);
      seen |= bits;
    });
  }
  assert.equal(bulk.checksum(), each.checksum());
  assert.equal(seen, Contact.grounded | Contact.hitFloor | Contact.hitWall | Contact.wallAhead | Contact.facingLeft);
});

test("the other bits of contacts are those of the live sensors", () => {
  const world = worldOn(["#####..", "..H..--", "..H....", "###H#..", "...H..."]);
  const places = [
    [20, 24],
    [28, 24],
    [38, 24],
    [44, 12],
    [4, 24],
  ] as const;
  const ids = places.map(([x, feet]) =>
    world.add({ x, feet, profile: { width: 6, height: 6, hang: { enabled: true } } }),
  );
  world.launch(ids[4] ?? "", { vy: -900 });
  steps(world, 1);
  const names = ["ladderUp", "ladderDown", "edgeAhead", "barHere", "hitCeiling"] as const;
  names.forEach((name, index) => {
    const id = ids[index] ?? "";
    assert(world.peek(id).sensors[name] && world.body(id).sensors[name], name);
  });
});

test("a body is drawn between two steps", () => {
  const world = worldOn();
  const hero = world.add({ x: 20, feet: 32 });
  world.setIntent(hero, { x: 1 });
  world.tick(1.25 / 60);
  assert.deepEqual(
    [world.interpolate(hero), [...world.positions(undefined, 0.5)]],
    [{ x: 20.25, feet: 32 }, [20.5, 32]],
  );
});

test("a map has its legend, markers and bounds, and a world edits only its own copy", () => {
  const map = PlatformMap.fromRows(["P.$", "WWW"], [8, 16], {
    legend: { W: { solid: true }, $: { marker: "coin" } },
    wrapX: true,
  });
  assert.deepEqual(
    [map.width, map.height, map.wrapX, map.wrapY, map.floorBelow(4, 0), map.cell(0, 9)],
    [24, 32, true, false, 16, null],
  );
  assert.deepEqual(
    map.cells(),
    [0, 1, 2].map((col) => ({ col, row: 1, cell: { solid: true } })),
  );
  assert.deepEqual(map.markers("coin"), [{ name: "coin", at: [20, 16] }]);
  const world = worldOn(ROOM, { map: PlatformMap.fromJSON(JSON.parse(JSON.stringify(map)) as object) });
  assert.equal(world.peek(world.add({ at: "coin", profile: { width: 8 } })).x, 20);
  world.setCell(0, 1, ".");
  assert.deepEqual([world.map.cell(0, 1), map.cell(0, 1)], [{}, { solid: true }]);
});

test("bad input is an Error that names the cause, and changes nothing", () => {
  const world = worldOn();
  const id = world.add({ id: "hero", x: 20, feet: 32 });
  const [before, wrong] = [world.checksum(), (value: unknown) => value as never];
  const cases: [() => unknown, RegExp][] = [
    [() => PlatformMap.fromRows(["..?"]), /"\?"/],
    [() => worldOn(ROOM, { map: wrong(ROOM) }), /expected a PlatformMap/],
    [() => world.add({ id, x: 0, y: 0 }), /already a body named "hero"/],
    [
      () => world.add({ x: 0, y: 0, profile: wrong({ wlak: {} }) }),
      /profile: unknown field "wlak"; the nearest known is "walk"/,
    ],
    [() => world.teleport(id, NaN, 0), /x: found "NaN", expected a number/],
    [() => world.teleport(id, wrong(undefined), 0), /"x" is missing/],
    [() => world.knock(id, { vx: 0, vy: 0, seconds: Infinity }), /seconds: found "Infinity"/],
    [() => world.setIntent("hreo", {}), /unknown body "hreo"; the nearest known is "hero"/],
    [() => world.setIntent(wrong(undefined), {}), /id: found undefined, expected a string/],
    [() => world.setIntent(id, { x: NaN }), /x: found NaN/],
    [() => world.setIntent(id, wrong({ x: 1, jmp: true })), /unknown field "jmp"/],
    [() => world.setInput(256, {}), /slot: found 256/],
    [() => world.grabLadder(id, 1.5), /col: found 1.5/],
    [() => world.setIntents(wrong([1])), /expected a Uint32Array/],
    [() => world.positions(new Float64Array(1)), /expected 2 for 1 bodies/],
    [() => world.tick(NaN), /seconds: found NaN/],
    [() => worldOn(ROOM, wrong({ hz: 30 })), /options: unknown field "hz"/],
    [() => world.add(wrong(5)), /body: found 5, expected an object/],
    [() => world.setIntent(id, wrong(undefined)), /intent: found undefined/],
    [() => world.launch(id, wrong(-1)), /speeds: found -1/],
    [() => world.rollBack(wrong(null)), /step: found null/],
    [() => world.map.cell(0.5, 0), /col: found 0.5/],
    [() => world.addController(wrong({ id: "lift", place: () => [] })), /use addProvider/],
    [() => world.rayCast([0, NaN], [0, 0]), /"NaN"/],
    [() => world.overlaps(id, id, NaN), /inset: found NaN/],
  ];
  for (const [act, message] of cases) assert.throws(act, { name: "Error", message });
  assert.equal(world.checksum(), before);
});

test("a negative time is none, and Infinity stands for the limit", () => {
  const world = worldOn(ROOM, { maxSteps: Infinity });
  const id = world.add({ x: 20, feet: 32 });
  assert.deepEqual([world.tick(-0.1), world.tick(2)], [0, 120]);
  world.stun(id, Infinity);
  assert.deepEqual(
    world.query(-Infinity, -Infinity, Infinity, Infinity).map((body) => body.stun),
    [1_000_000],
  );
  assert.throws(() => (world.peek(id).profile.walk.speed = 1), TypeError);
});
