// A deterministic, fixed-step platformer world. Await `init`, and then `createWalkerWorld`.
export type { FileData } from "./arguments.js";
export { Contact } from "./body.js";
export type { WalkerBody, SceneBodyDef, WalkerBodyDef, WalkerMode, WalkerSensors, WalkerSupport } from "./body.js";
export { init } from "./engine.js";
export type { WasmSource } from "./engine.js";
export type { Side, Terrain, Touch, WalkerEvent, WalkerEventFields } from "./events.js";
export * from "./import.js";
export { packIntent } from "./intent.js";
export type { WalkerInput, WalkerIntent } from "./intent.js";
export { PlatformMap } from "./map.js";
export type { MapJson, MapOptions, Marker, Spawns } from "./map.js";
export * from "./pack.js";
export type * from "./parts.js";
export {
  bubbleBobbleProfile,
  jumpmanProfile,
  labPlayerProfile,
  lodeRunnerProfile,
  marioBrosProfile,
  presetProfile,
  snowBrosProfile,
  spacePanicProfile,
  walkerProfile,
} from "./profiles.js";
export type { PresetOptions, ProfileFields, WalkerProfileInput } from "./profiles.js";
export type { Boxes, Filter, CastHit } from "./reads.js";
export * from "./replay.js";
export type * from "./schema.js";
export * from "./session.js";
export type { BodyState, WalkerWorldSnapshot } from "./snapshot.js";
export * from "./world.js";
