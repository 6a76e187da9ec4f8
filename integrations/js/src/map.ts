// The grid that bodies move over.
import type { World as Native } from "../wasm/engine.js";
import { show, toJson, whole } from "./arguments.js";
import { loaded } from "./engine.js";
import type { BuiltInProvider, Cell, MapFields, Point } from "./schema.js";
import type { WalkerBodyDef } from "./body.js";

/** A map as a scene has it, drawn in glyphs. */
export type MapJson = Omit<MapFields, "file" | "level" | "world" | "rules" | "legend"> & {
  legend?: Exclude<MapFields["legend"], string>;
  spawns?: Spawns;
};

/** A map's legend, bounds, wraps, markers and properties. */
export type MapOptions = Omit<MapJson, "rows" | "tile">;

/** A named place on a map. */
export interface Marker {
  name: string;
  /** The middle of its bottom edge, where a body would have its feet. */
  at: Point;
  size?: Point;
  properties?: Record<string, unknown>;
}

/** The movers and the bodies that an editor's objects have become. */
export interface Spawns {
  providers: BuiltInProvider[];
  bodies: WalkerBodyDef[];
}

const LIMIT = 2 ** 31 - 1;

/** @internal */
export function ask(native: Native, query: unknown): unknown {
  return JSON.parse(native.ask(toJson(query)));
}

/** A level. A world plays on a copy of the one that it is given, and `world.map` follows that world's edits. */
export class PlatformMap {
  /** @internal */
  readonly native: Native;
  /** What `createWalkerWorld` adds to each world on this map. Only an import has any. */
  readonly spawns: Spawns;

  private constructor(native: unknown, spawns: Spawns = { providers: [], bodies: [] }) {
    this.spawns = spawns;
    this.native = native as Native;
  }

  /** @internal */
  static of(native: Native): PlatformMap {
    return new PlatformMap(native);
  }

  /** A map with one glyph for each cell: `#` solid, `=` one-way, `H` ladder, `-` bar, `/` and `\` slopes, `P` the start. */
  static fromRows(rows: readonly string[], tile: MapJson["tile"] = 8, options: MapOptions = {}): PlatformMap {
    return PlatformMap.fromJSON({ ...options, rows, tile });
  }

  /** Reads what `toJSON` gives. */
  static fromJSON({ spawns, ...map }: MapJson): PlatformMap {
    return new PlatformMap(loaded().World.of_map(toJson(map)), spawns);
  }

  toJSON(): MapJson {
    return { ...(ask(this.native, "map") as MapJson), spawns: this.spawns };
  }

  get cols(): number {
    return this.native.map_figure(0);
  }

  get rows(): number {
    return this.native.map_figure(1);
  }

  get tileWidth(): number {
    return this.native.map_figure(2);
  }

  get tileHeight(): number {
    return this.native.map_figure(3);
  }

  get wrapX(): boolean {
    return this.native.map_figure(4) !== 0;
  }

  get wrapY(): boolean {
    return this.native.map_figure(5) !== 0;
  }

  /** In units. */
  get width(): number {
    return this.cols * this.tileWidth;
  }

  /** In units. */
  get height(): number {
    return this.rows * this.tileHeight;
  }

  /** The properties that its editor gave it. */
  get properties(): Record<string, unknown> {
    return ask(this.native, "properties") as Record<string, unknown>;
  }

  /** A cell, or `null` beyond a side that does not wrap. */
  cell(col: number, row: number): Cell | null {
    return ask(this.native, {
      cell: [whole("col", col, -LIMIT, LIMIT), whole("row", row, -LIMIT, LIMIT)],
    }) as Cell | null;
  }

  /** Every cell that is not empty, row by row. Those that are alike share one object. */
  cells(): { col: number; row: number; cell: Readonly<Cell> }[] {
    const [kinds, places] = ask(this.native, "cells") as [Cell[], [number, number, number][]];
    return places.map(([col, row, kind]) => ({ col, row, cell: kinds[kind] ?? {} }));
  }

  /** The cell that a point is in, or `null`. */
  cellAt(x: number, y: number): Cell | null {
    return ask(this.native, { cellAt: [x, y] }) as Cell | null;
  }

  /** The y of the first floor at or below a point. */
  floorBelow(x: number, y: number): number | null {
    return ask(this.native, { floorBelow: [x, y] }) as number | null;
  }

  /** Its markers, or those of one name. */
  markers(name?: string): Marker[] {
    return (ask(this.native, "markers") as Marker[]).filter((marker) => name === undefined || marker.name === name);
  }
}

/** @internal */
export function checkMap(map: PlatformMap): PlatformMap {
  if (map instanceof PlatformMap) return map;
  throw new Error(`map: found ${show(map)}, expected a PlatformMap, as from PlatformMap.fromRows`);
}
