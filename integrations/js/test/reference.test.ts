// A program that is written to the walker reference: each of its functions, types, methods, fields and events, by name.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as walker from "platform-walker";
import type {
  AirHorizontal,
  BodyState,
  ClimbProfile,
  FallProfile,
  FlightProfile,
  HangProfile,
  JumpKind,
  JumpProfile,
  MaterialRule,
  Pack,
  PresetOptions,
  RiderMap,
  Surface,
  SurfaceProvider,
  WalkerBody,
  WalkerBodyDef,
  WalkerController,
  WalkerEvent,
  WalkerIntent,
  WalkerMode,
  WalkerProfile,
  WalkerProfileInput,
  WalkerSensors,
  WalkerSupport,
  WalkerWorld,
  WalkerWorldOptions,
  WalkerWorldSnapshot,
  WalkProfile,
} from "platform-walker";
import { ROOM, run, steps, worldOn } from "./support/world.js";

/** Each field that is expected has its value. There may be others. */
function assertHas(found: unknown, expected: object, path = ""): void {
  for (const [key, value] of Object.entries(expected) as [string, unknown][]) {
    const own = (found as Record<string, unknown>)[key];
    if (value instanceof Object && !Array.isArray(value)) assertHas(own, value, `${path}${key}.`);
    else assert.deepEqual(own, value, path + key);
  }
}

test("every field of a profile goes in and comes back", () => {
  const [kind, horizontal]: [JumpKind, AirHorizontal] = ["variable", "control"];
  const walk: WalkProfile = { speed: 51, accel: 310, decel: 320, turn: 330 };
  const jump: JumpProfile = {
    kind,
    speed: 130,
    gravity: 410,
    horizontal,
    airSpeed: 52,
    airAccel: 340,
    cut: 0.4,
    fromLadder: true,
    fromHang: true,
    coyote: 0.1,
    buffer: 0.15,
    wallBounce: true,
    steer: 20,
  };
  const fall: FallProfile = {
    gravity: 420,
    maxSpeed: 200,
    mode: "constant",
    walkOffCarry: 0.3,
    airAccel: 350,
    death: 70,
    bounce: 0.2,
    bounceMin: 90,
    centre: 25,
    from: "takeoff",
  };
  const climb: ClimbProfile = {
    enabled: true,
    speed: 31,
    downSpeed: 32,
    snap: 3,
    glide: 33,
    exit: "anywhere",
    broken: "up",
    grabInAir: true,
    catchWhenFalling: true,
    enterFromTop: false,
    sideTolerance: 1.5,
    exitToAir: true,
    alignToRow: true,
  };
  const hang: HangProfile = { enabled: true, speed: 34, catchWhenFalling: false };
  const flight: FlightProfile = { enabled: true, speed: 35, platforms: true };
  const ice: MaterialRule = { traction: 0.08, accel: 0.25, speed: 1.1 };
  const profile: WalkerProfile = {
    width: 10,
    height: 14,
    foot: 3,
    stepUp: 1,
    stepDown: 4,
    walk,
    jump,
    fall,
    climb,
    hang,
    flight,
    edge: "stop",
    wrap: true,
    oneWayDrop: true,
    passPlatforms: true,
    platform: true,
    materials: { ice },
  };
  assertHas(walker.walkerProfile(profile), profile);
  const world = worldOn();
  assertHas(world.body(world.add({ x: 20, y: 10, profile })).profile, profile);

  const input: WalkerProfileInput = {
    jump: { gravity: null },
    fall: { death: null },
    materials: { mud: { traction: 2 } },
  };
  const merged = walker.walkerProfile(input, profile);
  assertHas(merged, {
    walk,
    jump: { ...jump, gravity: null },
    fall: { ...fall, death: null },
    materials: { ice, mud: { traction: 2 } },
  });
  assert.deepEqual([merged.materials.mud?.accel, walker.walkerProfile().walk.turn], [undefined, undefined]);
  assertHas(walker.walkerProfile(), { width: 12, height: 16, foot: 6 });
});

test("each preset scales with the tile, and the pack has them all", () => {
  const pack: Pack<{ platformWalker: object }> = walker.platformWalker();
  const api = walker.platformWalker().install().platformWalker;
  assert.deepEqual(
    [pack.name, api.createWalkerWorld, api.walkerProfile],
    ["platformWalker", walker.createWalkerWorld, walker.walkerProfile],
  );
  const double: PresetOptions = { tile: 16 };
  const names = [
    "bubbleBobbleProfile",
    "jumpmanProfile",
    "labPlayerProfile",
    "lodeRunnerProfile",
    "marioBrosProfile",
    "snowBrosProfile",
    "spacePanicProfile",
  ] as const;
  const profiles = names.map((name) => {
    assert.equal(api[name], walker[name]);
    assert.equal(walker[name](double).walk.speed, 2 * walker[name]().walk.speed);
    return JSON.stringify(walker[name]());
  });
  assert.equal(new Set(profiles).size, names.length);
  assertHas(walker.jumpmanProfile(), { walk: { speed: 40 }, climb: { speed: 24 }, jump: { airSpeed: 30 } });
});

test("a body has every field, as a copy and as a live view", () => {
  const world = worldOn();
  const def: WalkerBodyDef = { id: "hero", x: 20, feet: 32, facing: -1, tags: ["player"], enabled: true, profile: {} };
  const id = world.add(def);
  const [copy, live]: [WalkerBody, Readonly<WalkerBody>] = [world.body(id), world.peek(id)];
  world.setIntent(id, { x: 1 });
  world.setIntent(id, { y: -0.5 });
  steps(world, 30);

  const mode: WalkerMode = "ground";
  const intent: WalkerIntent = { x: 1, y: -0.5, jump: false };
  const support: WalkerSupport = { on: "map", surface: "", col: 6, row: 4, kind: "solid", material: "", oneWay: false };
  const sensors: WalkerSensors = {
    wallAhead: false,
    edgeAhead: false,
    ladderUp: false,
    ladderDown: false,
    ladderX: null,
    barHere: false,
    col: 6,
    row: 3,
    hitWall: false,
    hitCeiling: false,
    hitFloor: false,
  };
  const expected: Partial<WalkerBody> = {
    id,
    tags: ["player"],
    x: 20 + 30,
    y: 32 - 8,
    feet: 32,
    vx: 60,
    vy: 0,
    facing: 1,
    mode,
    support,
    ladderCol: null,
    jumping: false,
    apex: 32,
    stun: 0,
    flipped: false,
    ghost: false,
    speedScale: 1,
    enabled: true,
    outside: false,
    embedded: false,
    wrapped: false,
    snapped: false,
    intent,
    profile: walker.walkerProfile(),
    sensors,
    modeTime: 0.5,
  };
  assertHas(live, expected);
  assert.deepEqual({ ...live }, { ...world.body(id) });
  assert.deepEqual([live.intent, copy.x, copy.facing], [intent, 20, -1]);
  copy.profile.walk.speed = 1;
  assert.equal(world.body(id).profile.walk.speed, 60);
});

test("each call on a body does what it says", () => {
  const world: WalkerWorld = worldOn(["....H...", "....H...", "....H...", "....H...", "########"]);
  const [a, b] = [world.add({ name: "barrel", x: 12, feet: 32 }), world.add({ x: 22, y: 24 })];
  assert.deepEqual([a, b, world.has(a), world.has("nobody")], ["barrel-1", "body-2", true, false]);
  assert.deepEqual([world.overlaps(a, b), world.overlaps(a, b, 1)], [true, false]);

  world.setTags(a, ["enemy"]);
  const ids = (bodies: WalkerBody[]): string[] => bodies.map((body) => body.id);
  assert.deepEqual([ids(world.bodies()), ids(world.bodies("enemy"))], [[a, b], [a]]);
  assert.deepEqual([ids(world.query(20, 0, 64, 40)), ids(world.query(0, 0, 64, 40, "enemy"))], [[b], [a]]);

  world.setProfile(a, { walk: { speed: 30 } });
  world.setSpeedScale(a, 1.2);
  world.setFacing(a, -1);
  world.stun(a, 0.5, { flip: true });
  world.enable(b, false);
  assertHas(world.body(a), { profile: { walk: { speed: 30 } }, speedScale: 1.2, facing: -1, stun: 0.5, flipped: true });
  assert.equal(world.body(b).enabled, false);
  world.stun(a, 0);

  world.teleport(a, 36, 20.1);
  assertHas(world.body(a), { x: 36, feet: 20.1, snapped: true, stun: 0 });
  assert.deepEqual([world.grabLadder(a, 1), world.grabLadder(a, 4), world.body(a).ladderCol], [false, true, 4]);
  world.knock(a, { vx: 10, vy: -20, ghost: true, seconds: 1, gravity: 100 });
  assertHas(world.body(a), { mode: "knocked", vx: 10, vy: -20, ghost: true });

  world.remove(a);
  assert.throws(() => world.body(a), /unknown body "barrel-1"; the nearest known is "body-2"/);
  assert.throws(() => world.peek(a), /unknown body "barrel-1"/);
});

test("a world has its options, providers, controllers, clock and snapshots", () => {
  const heard: string[] = [];
  const lift: SurfaceProvider = {
    id: "lift",
    place: (world) => [{ left: 8, right: 40, top: 24 - world.steps, bottom: 26 - world.steps }],
  };
  const spy: WalkerController = {
    id: "spy",
    think: (world, dt) => heard.push(`think ${world.steps} ${dt}`),
    sense: (world, dt) => heard.push(`sense ${world.steps} ${dt}`),
  };
  const options: WalkerWorldOptions = {
    map: walker.PlatformMap.fromRows(ROOM, 8),
    providers: [lift],
    controllers: [spy],
    step: 1 / 50,
    maxSteps: 3,
  };
  const world = walker.createWalkerWorld(options);
  const rider = world.add({ x: 20, feet: 24 });
  assert.deepEqual([world.tick(0.03), heard], [1, ["think 1 0.02", "sense 1 0.02"]]);
  assert.deepEqual([world.map.cols, world.dt, world.time, world.steps], [16, 0.02, 0.02, 1]);

  const [surface, riders]: [Surface | null, RiderMap] = [world.surface("lift"), world.riders()];
  assertHas(surface, { id: "lift", top: 23, dy: -1 });
  assert.deepEqual([world.surfaces(), riders.get("lift"), world.surface("other")], [[surface], [rider], null]);

  world.emit(7, { id: rider });
  world.step();
  const snapshot: WalkerWorldSnapshot = world.snapshot();
  const bodies: BodyState[] = [{ id: rider, x: 20, y: 14, feet: 22, vx: 0, vy: 0, mode: "ground" }];
  assertHas(snapshot, {
    bodies,
    seq: 1,
    time: 0.04,
    steps: 2,
    acc: 0.01,
    riders: [["lift", [rider]]],
    events: world.drain(),
  });
  assert.equal(snapshot.events.length, 1);

  world.removeController("spy");
  world.removeProvider("lift");
  assert.deepEqual([world.tick(1), heard.length, world.surfaces()], [3, 4, []]);
  world.addController(spy);
  world.addProvider(lift);
  world.restore(snapshot);
  assert.deepEqual([world.steps, world.body(rider).feet, world.drain()], [2, 22, snapshot.events]);
});

test("the reference's types can be read and written as it has them", () => {
  const [preset, input]: [PresetOptions, WalkerProfileInput] = [{}, { materials: { ice: { traction: 0.1 } } }];
  const def: WalkerBodyDef = { x: 20, feet: 32, profile: { ...input, width: (preset.tile ?? 8) / 2 } };
  const options: WalkerWorldOptions = { map: walker.PlatformMap.fromRows(ROOM, 8), controllers: [] };
  options.controllers?.push({ id: "idle" });
  const world = walker.createWalkerWorld(options);
  const [bodies, body]: [ReturnType<typeof world.bodies>, WalkerBody] = [[], world.body(world.add(def))];
  bodies.push(body);
  const rules: Record<string, MaterialRule> | undefined = input.materials;
  assert.deepEqual(
    [bodies[0]?.profile.width, body.profile.materials.ice?.traction],
    [def.profile?.width, rules?.ice?.traction],
  );
});

test("a step that is no whole rate is refused, with the nearest", () => {
  assert.throws(() => worldOn(ROOM, { step: 0.016 }), /the nearest is 1\/63$/);
  assert.throws(() => worldOn(ROOM, { step: 16 }), /the nearest is 1\/1$/);
  assert.throws(() => worldOn(ROOM, { step: NaN }), /step: found NaN/);
  assert.deepEqual([worldOn().tick(1 / 30), worldOn().tick(1 / 60), worldOn().tick(5 / 60)], [2, 1, 5]);
});

const id = "it";

interface Story {
  rows: string[];
  def: WalkerBodyDef;
  intent?: Partial<WalkerIntent>;
  act?: (world: WalkerWorld) => void;
  events: WalkerEvent[];
}

const STORIES: Story[] = [
  {
    rows: ["#####", ".....", ".....", ".....", "#####"],
    def: { x: 20, feet: 32 },
    intent: { jump: true },
    events: [
      { kind: "jumped", id, x: 20, y: 24 },
      { kind: "bumped", id, col: 2, row: 0, surface: "", x: 20, y: 16 },
      { kind: "landed", id, fall: 8, fatal: false, on: "map", surface: "", col: 2, row: 4, x: 20, y: 24 },
    ],
  },
  {
    rows: [".....", "=====", "....."],
    def: { x: 20, feet: 8, profile: { oneWayDrop: true } },
    intent: { y: 1, jump: true },
    events: [{ kind: "dropped", id, x: 20, y: 0 }],
  },
  {
    rows: [".....", "#....", "....."],
    def: { x: 6, feet: 8 },
    intent: { x: 1 },
    events: [{ kind: "support-lost", id, cause: "edge", surface: "" }],
  },
  {
    rows: [".....", "..H..", "..H..", "#####"],
    def: { x: 20, feet: 24 },
    intent: { y: -1 },
    events: [
      { kind: "ladder-enter", id, col: 2, at: "bottom" },
      { kind: "ladder-exit", id, col: 2, at: "top" },
    ],
  },
  {
    rows: [".....", "---..", ".....", "....."],
    def: { x: 12, feet: 4, profile: walker.lodeRunnerProfile() },
    intent: { x: 1 },
    events: [
      { kind: "hang-start", id, row: 1 },
      { kind: "hang-end", id, row: 1, cause: "end" },
    ],
  },
  {
    rows: [".....", "....^"],
    def: { x: 12, feet: 16 },
    intent: { x: 1 },
    events: [{ kind: "hazard", id, col: 4, row: 1, surface: "" }],
  },
  {
    rows: ROOM,
    def: { x: 20, feet: 32 },
    act: (world) => world.setCell(2, 3, "#"),
    events: [{ kind: "embedded", id, col: 2, row: 3, crushedBy: "", cause: "edit" }],
  },
  {
    rows: ROOM,
    def: { x: 20, feet: 32 },
    act: (world) => world.knock(id, { vx: 0, vy: 0, ghost: true }),
    events: [{ kind: "out-of-bounds", id, side: "bottom" }],
  },
  {
    rows: ROOM,
    def: { x: 20, feet: 8, profile: { fall: { bounce: 0.5 } } },
    act: (world) => world.stun(id, 0.9),
    events: [
      { kind: "bounced", id, surface: "" },
      { kind: "stun-end", id },
    ],
  },
  {
    rows: ROOM,
    def: { x: 20, feet: 32, profile: { wrap: true } },
    intent: { x: -1 },
    act: (world) => world.setMap(walker.PlatformMap.fromRows(ROOM, 8, { wrapX: true })),
    events: [{ kind: "wrapped", id, axis: "x" }],
  },
];

for (const { rows, def, intent = {}, act, events } of STORIES) {
  test(`events: ${events.map((event) => event.kind).join(", ")}`, () => {
    const world = worldOn(rows);
    world.setIntent(world.add({ id, ...def }), intent);
    world.step();
    act?.(world);
    const found = run(world, 90);
    for (const event of events)
      assertHas(
        found.find((own) => own.kind === event.kind),
        event,
      );
  });
}
