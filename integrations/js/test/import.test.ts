import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { createWalkerWorld, importLevel, type MapJson, PlatformMap } from "platform-walker";
import { steps, walker } from "./support/world.js";

test("a level comes with its markers and its lift, as the walker program reads it, and keeps them through JSON", async () => {
  const path = "example/public/cellar.tmj";
  const { map, warnings } = await importLevel(path, (own) => readFile(own));
  assert.deepEqual([map.markers("gem").length, warnings], [6, []]);
  for (const own of [map, PlatformMap.fromJSON(JSON.parse(JSON.stringify(map)) as MapJson)]) {
    const world = createWalkerWorld({ map: own });
    world.add({ id: "player", profile: "lab-player" });
    steps(world, 60);
    assert.equal(world.surfaces()[0]?.top, 160 - 24);
    assert.match(walker("run", path, "--steps", "60"), new RegExp(world.checksum()));
  }
});

test("the files that a level names can be text or bytes, now or later, and a lost one is named", async () => {
  const files: Record<string, string> = {
    "maps/one.tmx": `<map width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../cave.tsx"/>
      <layer name="Tiles"><data encoding="csv">1,2</data></layer></map>`,
    "cave.tsx": `<tileset name="cave" tilewidth="8" tileheight="8" tilecount="2"><tile id="0" type="solid"/><tile id="1" type="ladder"/></tileset>`,
  };
  const text = (path: string): string => files[path] ?? assert.fail("no such file");
  for (const read of [text, (path: string) => Promise.resolve(Buffer.from(`\ufeff${text(path)}`, "utf16le"))]) {
    assert.deepEqual((await importLevel("maps/one.tmx", read)).map.toJSON().rows, ["#H"]);
  }
  const { map } = await importLevel("maps/one.tmx", text, { rules: { tiles: { ladder: "water" } } });
  assert.deepEqual(map.toJSON().rows, ["#~"]);
  delete files["cave.tsx"];
  await assert.rejects(
    importLevel("maps/one.tmx", (path) => Promise.resolve(path).then(text)),
    /in "cave.tsx": no such file/,
  );
});
