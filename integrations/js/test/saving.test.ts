import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { playReplay, verifyReplay, type WalkerWorldSnapshot } from "platform-walker";
import { game, gameParts, play } from "./support/game.js";
import { walker, worldOn } from "./support/world.js";

test("a snapshot goes on as its world did, from JSON, a clone or bytes, in that world or a new one", () => {
  const world = game();
  play(world, 100);
  const snapshot = world.snapshot();
  const forms = [
    JSON.parse(JSON.stringify(snapshot)) as WalkerWorldSnapshot,
    structuredClone(snapshot),
    snapshot.file,
    world.snapshotBytes(),
  ];
  const [expected, ids] = [play(world, 100), world.ids()];
  for (const form of forms) {
    for (const own of [world, game()]) {
      own.restore(form);
      assert.deepEqual([play(own, 100), own.ids()], [expected, ids]);
    }
  }
});

test("a snapshot that is damaged, or has an object that the world lacks, changes nothing", () => {
  const [snapshot, world] = [game().snapshot(), worldOn()];
  const before = world.checksum();
  assert.throws(() => world.restore(snapshot), /the controller "score" is needed/);
  assert.throws(() => world.restore(snapshot.file.slice(0, 200)), /line \d+/);
  assert.throws(() => world.restore({} as WalkerWorldSnapshot), /expected a file's text or its bytes/);
  assert.equal(world.checksum(), before);
});

test("a roll back keeps the state's own object, and an id follows its name", () => {
  const parts = gameParts();
  const [world, { state }] = [game(parts), parts.score];
  world.save();
  world.add({ id: "first", x: 10, feet: 32 });
  const first = world.peek("first");
  play(world, 100);
  assert.notEqual(state.jumps, 0);
  world.rollBack(0);
  assert.deepEqual(state, { jumps: 0, stones: [] });
  world.add({ id: "second", x: 20, feet: 32 });
  assert.throws(() => first.x, /unknown body "first"/);
  assert.throws(() => world.rollBack(7), /step 7 is not among the last 128/);
});

test("a game that takes a snapshot in every frame, and names new bodies for ever, does not grow", () => {
  const world = game();
  const used = (frames: number): number => {
    for (let frame = 0; frame < frames; frame += 1) {
      const id = world.add({ name: "spark", x: 20, feet: 8 });
      play(world, 1);
      world.remove(world.body(id).id);
      world.drain();
      world.snapshot();
      world.save();
    }
    (gc ?? assert.fail("run Node with --expose-gc"))();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  // Each snapshot is more than 4 KB, so keeping them would take 40 MB.
  const warm = used(5000);
  assert(used(10_000) - warm < 1_000_000);
});

test("a recording plays and seeks with the game's objects, and fails with others", () => {
  const parts = gameParts();
  const world = game(parts);
  world.startRecording();
  const middle = play(world, 100);
  parts.score.state.jumps += 5;
  const last = play(world, 100);
  for (const form of ["compact", "json"] as const) assert.equal(verifyReplay(world.replay(form), gameParts()), last);

  const whole = world.replay();
  play(world, 50);
  const now = world.checksum();
  assert.deepEqual([verifyReplay(whole, parts), world.checksum()], [last, now]);

  const player = playReplay(whole, gameParts());
  player.seek(player.lastStep);
  player.seek(100);
  assert.deepEqual([player.lastStep, player.world.checksum()], [200, middle]);
  assert.throws(() => player.world.setFacing("p0", 1), /only its hooks can change/);
  assert.throws(() => playReplay(world.replay()), /the controller "score" is needed/);
  const other = gameParts();
  assert.throws(
    () => verifyReplay(world.replay(), { ...other, controllers: [other.score, { id: "thrower" }] }),
    /diverges at step 1:/,
  );
  world.stopRecording();
  assert.throws(() => world.replay(), /nothing is being recorded/);
});

test("the walker program compares two snapshots' files, states and all", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "walker-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const [json, compact, world] = [join(folder, "a.json"), join(folder, "b.walker"), game()];
  play(world, 60);
  writeFileSync(json, world.snapshot().file);
  writeFileSync(compact, world.snapshotBytes());
  assert.match(walker("diff", json, compact), /no differences/);
});
