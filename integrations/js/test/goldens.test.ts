import assert from "node:assert/strict";
import { test } from "node:test";
import { playReplay, verifyReplay, type WalkerBody, type WalkerEvent } from "platform-walker";
import ts from "typescript";
import { GOLDENS } from "./support/goldens.js";
import { REPOSITORY, walker } from "./support/world.js";

test("the goldens give the native checksums", () => {
  assert.equal(GOLDENS.length, 6);
  for (const { name, replay, checksum } of GOLDENS) assert.equal(verifyReplay(replay), checksum, name);
});

/** The goldens' events, and their bodies once a second. */
const seen = GOLDENS.map(({ name, replay }) => {
  const [player, events, bodies] = [playReplay(replay), [] as WalkerEvent[], [] as WalkerBody[]];
  while (player.step()) {
    events.push(...player.events());
    if (player.world.steps % 60 === 0) bodies.push(...player.world.bodies());
  }
  return { name, events, bodies };
});

test("events are those of the walker program's trace", () => {
  for (const { name, events } of seen) {
    const lines = walker("run", `${REPOSITORY}tests/golden/scenes/${name}.json`, "--trace", "--every", "1000000")
      .trim()
      .split("\n");
    const traced = lines.flatMap(
      (line) =>
        (
          JSON.parse(line.replace(/"(-?)(0x\w+)"/g, (_, sign: string, hex: string) => sign + String(BigInt(hex)))) as {
            events: { id: string | null }[];
          }
        ).events,
    );
    assert.deepEqual(
      events,
      traced.map((event) => ({ ...event, id: event.id ?? "" })),
      name,
    );
  }
});

test("events and bodies have just the fields that their types say", () => {
  const unique = <T>(items: T[], key: (item: T) => string): T[] => [
    ...new Map(items.map((item) => [key(item), item])).values(),
  ];
  const events = unique(
    seen.flatMap((own) => own.events),
    (own) => JSON.stringify(own, (_, value: unknown) => (typeof value === "number" ? 0 : value)),
  );
  const bodies = unique(
    seen.flatMap((own) => own.bodies),
    (own) => own.mode + own.id,
  );
  assert(new Set(events.map((own) => own.kind)).size > 30);
  const source = `import type { WalkerBody, WalkerEvent } from "platform-walker";
    ${events.map((own) => `(${JSON.stringify(own)}) satisfies WalkerEvent;`).join("\n")}
    ${bodies.map((own) => `(${JSON.stringify(own)}) satisfies WalkerBody;`).join("\n")}`;
  const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, types: [] };
  const [host, path] = [ts.createCompilerHost(options), `${process.cwd()}/seen.ts`];
  host.readFile = (own) => (own === path ? source : ts.sys.readFile(own));
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([path], options, host));
  assert.deepEqual(
    [...new Set(faults.map((own) => ts.flattenDiagnosticMessageText(own.messageText, " ").slice(0, 300)))],
    [],
  );
});
