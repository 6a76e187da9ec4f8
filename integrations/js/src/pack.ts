// The API as one value, for a framework that installs its parts.
import {
  bubbleBobbleProfile,
  jumpmanProfile,
  labPlayerProfile,
  lodeRunnerProfile,
  marioBrosProfile,
  snowBrosProfile,
  spacePanicProfile,
  walkerProfile,
} from "./profiles.js";
import { createWalkerWorld } from "./world.js";

const api = {
  createWalkerWorld,
  walkerProfile,
  jumpmanProfile,
  lodeRunnerProfile,
  marioBrosProfile,
  bubbleBobbleProfile,
  snowBrosProfile,
  spacePanicProfile,
  labPlayerProfile,
};

/** A named part of a framework. */
export interface Pack<Api> {
  readonly name: string;
  install(): Api;
}

export function platformWalker(): Pack<{ platformWalker: typeof api }> {
  return { name: "platformWalker", install: () => ({ platformWalker: api }) };
}
