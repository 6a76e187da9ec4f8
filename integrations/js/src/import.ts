// Levels from Tiled and LDtk.
import load, { import_level } from "../wasm/importer.js";
import { bytesOf, type FileData, fields, text, toJson } from "./arguments.js";
import { loader, type WasmSource } from "./engine.js";
import { type MapJson, PlatformMap, type Spawns } from "./map.js";
import type { ImportRules, Point } from "./schema.js";

export interface ImportOptions {
  /** Which room of an LDtk project or a Tiled world. The default is the first, or all of a Tiled world. */
  level?: string;
  /** Takes every room, as one map. */
  world?: boolean;
  /** What to take in place of the importer's guesses. */
  rules?: ImportRules;
  /** The names of other files in its folder, among which are a `.tiled-project` and the maps that a world's patterns match. */
  nearbyFiles?: string[];
  /** The importer, which is loaded when it is first used. The default is to find `platform-walker/importer.wasm`. */
  wasm?: WasmSource;
}

/** A level, with an account of how it was read. */
export interface ImportedLevel {
  /** A unit is one of the editor's pixels. */
  map: PlatformMap;
  /** Where the map's top left corner is in the editor. */
  origin: Point;
  /** What was taken as what. */
  notes: string[];
  /** Where the map may not be what its author meant. */
  warnings: string[];
}

const loadImporter = loader(load);

/** Reads a Tiled map or world, or an LDtk project. `read` gives that file, and each tileset or room that it names. */
export async function importLevel(
  path: string,
  read: (path: string) => FileData | Promise<FileData>,
  options: ImportOptions = {},
): Promise<ImportedLevel> {
  fields("options", options, ["level", "world", "rules", "nearbyFiles", "wasm"]);
  await loadImporter(options.wasm ?? new URL("../wasm/importer_bg.wasm", import.meta.url));
  const files = new Map<string, PromiseSettledResult<FileData>>();
  // The importer cannot wait, so it is run again once the files that it has asked for have come.
  for (;;) {
    const awaited = new Map<string, Promise<FileData>>();
    const readNow = (own: string): Uint8Array => {
      const settled = files.get(own);
      if (settled?.status === "rejected") throw settled.reason;
      const file = settled?.value ?? awaited.get(own) ?? read(own);
      if (!(file instanceof Promise)) return bytesOf(file);
      awaited.set(own, file);
      throw new Error("it has yet to come");
    };
    try {
      const level = importNow(path, readNow, options);
      if (awaited.size === 0) return level;
    } catch (error) {
      if (awaited.size === 0) throw error;
    }
    const keep = async ([own, file]: [string, Promise<FileData>]): Promise<void> => {
      const [settled] = await Promise.allSettled([file]);
      files.set(own, settled);
    };
    await Promise.all([...awaited].map(keep));
  }
}

function importNow(path: string, read: (path: string) => Uint8Array, options: ImportOptions): ImportedLevel {
  const { level, world = false, rules = {}, nearbyFiles = [] } = options;
  const imported = import_level(
    { read },
    text("path", path),
    level === undefined ? level : text("level", level),
    world,
    toJson(rules),
    nearbyFiles,
  );
  const [fields, spawns, origin, notes, warnings] = JSON.parse(imported) as [
    MapJson,
    string,
    Point,
    string[],
    string[],
  ];
  return { map: PlatformMap.fromJSON({ ...fields, spawns: JSON.parse(spawns) as Spawns }), origin, notes, warnings };
}

/** The same, fetching the files. A URL can be relative to the page. */
export function loadLevel(url: string | URL, options: ImportOptions = {}): Promise<ImportedLevel> {
  const address = new URL(url, "location" in globalThis ? location.href : undefined);
  const path = decodeURIComponent(address.pathname);
  const read = async (own: string): Promise<ArrayBuffer> => {
    const response = await fetch(
      own === path ? address : new URL(own.split("/").map(encodeURIComponent).join("/"), address),
    );
    if (!response.ok) throw new Error(`the server answered ${response.status} for ${own}`);
    return response.arrayBuffer();
  };
  return importLevel(path, read, options);
}
