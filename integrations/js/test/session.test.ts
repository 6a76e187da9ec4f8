import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  PLAYER_JOINED,
  PLAYER_LEFT,
  Session,
  type SessionOptions,
  type Verdict,
  verifyReplay,
  type WalkerWorld,
} from "platform-walker";
import { game, gameParts, inputAt } from "./support/game.js";
import { worldOn } from "./support/world.js";

/** Five frames each way, and every seventh datagram is lost. */
class Network {
  readonly peers = new Map<string, { session: Session; verdicts: Verdict[] }>();
  #letters: { due: number; datagram: Uint8Array; from: string; to: string }[] = [];
  #frame = 0;
  #sent = 0;

  add(from: string, world: WalkerWorld, options: Partial<SessionOptions> = {}): Session {
    const send = (datagram: Uint8Array, to: string): void => {
      if ((this.#sent += 1) % 7 !== 0) this.#letters.push({ due: this.#frame + 5, datagram, from, to });
    };
    const session =
      from === "host" ? Session.host(world, { ...options, send }) : Session.join(world, "host", { ...options, send });
    this.peers.set(from, { session, verdicts: [] });
    return session;
  }

  run(frames: number): void {
    for (const end = this.#frame + frames; this.#frame < end; this.#frame += 1) {
      for (const { due, datagram, from, to } of this.#letters) {
        if (due === this.#frame) this.peers.get(to)?.session.receive(datagram, from);
      }
      this.#letters = this.#letters.filter((own) => own.due > this.#frame);
      for (const { session, verdicts } of this.peers.values())
        verdicts.push(...session.tick(1 / 60, (slot) => inputAt(slot, this.#frame)));
    }
  }

  events(peer: string, verdict: Verdict["verdict"]): Verdict["event"][] {
    return (this.peers.get(peer)?.verdicts ?? []).filter((own) => own.verdict === verdict).map((own) => own.event);
  }
}

const clock = {
  id: "clock",
  sense(world: WalkerWorld) {
    if (world.steps === 600) world.endMatch();
  },
};

test("two players and a late spectator end a match as one, with their objects rolled back", () => {
  const network = new Network();
  const make = (): WalkerWorld => {
    const world = game();
    world.addController(clock);
    return world;
  };
  const [host, guest] = [network.add("host", make()), network.add("guest", make())];
  host.world.startRecording();
  assert.deepEqual([host.status, guest.status], ["waiting", "connecting"]);
  network.run(300);
  const spectator = network.add("spectator", make(), { localPlayers: 0 });
  assert.deepEqual([host.localSlots, guest.localSlots, guest.status], [[0], [1], "playing"]);
  network.run(700);

  for (const session of [host, guest, spectator]) {
    assert.deepEqual(
      [session.ending, session.confirmed, session.notices()],
      [{ message: "The match is over.", failed: false }, 600, []],
    );
    assert.equal(session.world.checksum(), host.checksumAt(600));
  }
  const count = (verdict: Verdict["verdict"]): number => network.events("guest", verdict).length;
  assert(guest.rollbacks > 10 && count("confirmed") > 30);
  assert.equal(count("new") - count("cancelled"), count("confirmed"));
  assert.deepEqual(network.events("guest", "confirmed"), network.events("host", "confirmed"));
  const parts = gameParts();
  host.leave();
  assert.equal(
    verifyReplay(host.world.replay(), { ...parts, controllers: [...parts.controllers, clock] }),
    host.world.checksum(),
  );
});

test("players come and go by events, and other terms are turned away", () => {
  const network = new Network();
  const host = network.add("host", worldOn(), { playersToStart: 1, terms: { version: "2" } });
  const [guest, stranger] = [
    network.add("guest", worldOn(), { terms: { version: "2" } }),
    network.add("stranger", worldOn(), { terms: { version: "1" } }),
  ];
  network.run(120);
  guest.leave();
  network.run(60);
  const comings = network.events("host", "confirmed").map((event) => event.kind === "custom" && [event.code, event.a]);
  assert.deepEqual(comings, [
    [PLAYER_JOINED, 0],
    [PLAYER_JOINED, 1],
    [PLAYER_LEFT, 1],
  ]);
  assert.match(stranger.ending?.message ?? "", /their version is "2" and ours is "1"/);
  assert.equal(host.notices()[0]?.kind, "turned-away");
  guest.world.step();
  assert.deepEqual([guest.status, guest.world.steps], ["ended", guest.confirmed + 1]);
});

test("only hooks can change a world that is in a session", () => {
  const [network, parts] = [new Network(), gameParts()];
  const { world } = network.add("host", game(parts));
  assert.throws(() => world.teleport("p0", 0, 0), /only its hooks can change/);
  assert.throws(() => world.step(), /only its hooks can change/);
  parts.score.state.jumps = 9;
  assert.throws(() => network.run(1), /only its hooks can change/);
  assert.equal(parts.score.state.jumps, 0);
  assert.throws(() => network.add("host", game(), { inputDelay: 9 }), /found 9, expected 0 to 8/);
});

test("each start of the engine draws another token", () => {
  const program = `import { createWalkerWorld, init, PlatformMap, Session } from "platform-walker";
    await init();
    const send = (datagram) => console.log(datagram.join());
    Session.join(createWalkerWorld({ map: PlatformMap.fromRows(["."]) }), "host", { send }).tick(0.1, () => ({}));`;
  const hello = (): string =>
    execFileSync(process.execPath, ["--input-type=module", "--eval", program], { encoding: "utf8" });
  assert.notEqual(hello(), hello());
});

test(
  "a JavaScript guest and a Rust host agree on every step of a match over UDP",
  { timeout: 600_000 },
  async (context) => {
    const peer = spawn("cargo", ["run", "--quiet", "--locked", "--package", "walker-js", "--example", "peer"], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    const socket = createSocket("udp4").bind(0, "127.0.0.1");
    context.after(() => [peer.stdin.end(), socket.close()]);
    const [output, lines] = [createInterface(peer.stdout), [] as string[]];
    output.on("line", (line) => lines.push(line));
    const [port] = (await once(output, "line")) as [string];

    const session = Session.join(worldOn(), port, {
      disconnectTimeout: 600,
      send: (datagram, to) => socket.send(datagram, Number(to), "127.0.0.1"),
    });
    socket.on("message", (datagram, from) => session.receive(datagram, String(from.port)));
    const checksums = [port];
    for (let frame = 0; checksums.length <= 1000 && session.status !== "ended"; frame += 1) {
      session.tick(1 / 60, (slot) => ({ ...inputAt(slot, frame), dash: frame % 90 < 3 }));
      while (checksums.length <= session.confirmed) checksums.push(session.checksumAt(checksums.length) ?? "");
      await sleep(2);
    }
    peer.stdin.end();
    await once(output, "close");
    assert.deepEqual(checksums.slice(0, 1001), lines.slice(0, 1001));
    assert.deepEqual(
      [checksums.length > 1000, session.localSlots, session.notices(), session.world.bodyCount],
      [true, [1], [], 2],
    );
  },
);
