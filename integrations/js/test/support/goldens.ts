import { readdirSync, readFileSync } from "node:fs";
import { REPOSITORY } from "./world.js";

const FOLDER = `${REPOSITORY}tests/golden/pinned/`;
const read = (name: string): string => readFileSync(FOLDER + name, "utf8");

/** The pinned replays, with the checksums of their last snapshots. Those with kinds that are written in Rust are left to `.ci/cross`. */
export const GOLDENS = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".replay.json") && !read(name).includes('"golden.'))
  .map((name) => ({
    name: name.replace(".replay.json", ""),
    replay: read(name),
    checksum: (JSON.parse(read(name.replace("replay", "snapshot"))) as { checksum: string }).checksum,
  }));
