// Prints TypeScript for the profiles, cells and built-in kinds of a scene's JSON Schema: node schema-types.mjs FILE.
import { readFileSync } from "node:fs";

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string} [description]
 * @property {unknown} [default]
 * @property {string | string[]} [type]
 * @property {unknown[]} [enum]
 * @property {Schema[]} [allOf]
 * @property {Schema[]} [anyOf]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema | boolean} [additionalProperties]
 * @property {string[]} [required]
 * @property {Schema} [items]
 * @property {number} [maxItems]
 * @property {boolean} [doNotSuggest] It is state that the world keeps, and that nobody writes.
 */

/** @type {(text: string) => { $defs: Record<string, Schema> }} */
const parse = JSON.parse;
const { $defs } = parse(readFileSync(process.argv[2] ?? 0, "utf8"));

/** @type {Record<string, string>} The name of each type, by its place in the schema. */
const NAMES = {
  profileFields: "WalkerProfile",
  "profileFields.walk": "WalkProfile",
  "profileFields.jump": "JumpProfile",
  "profileFields.jump.kind": "JumpKind",
  "profileFields.jump.horizontal": "AirHorizontal",
  "profileFields.fall": "FallProfile",
  "profileFields.climb": "ClimbProfile",
  "profileFields.hang": "HangProfile",
  "profileFields.flight": "FlightProfile",
  materialRule: "MaterialRule",
  "profileFields.materials.*": "MaterialInput",
  preset: "PresetName",
  button: "Button",
  layers: "Layers",
  point: "Point",
  cell: "Cell",
  legend: "Legend",
  map: "MapFields",
  rules: "ImportRules",
};
const KINDS = {
  BuiltInProvider: ["path", "elevator", "belt", "swing", "crumbler", "blinker"],
  BuiltInController: ["crumble", "patrol", "dig"],
};

/** @type {Record<string, string>} The fields that every whole profile has. A schema requires none, since a file can leave any out. */
const ALWAYS = {
  profileFields:
    "width height foot stepUp stepDown walk jump fall climb hang flight edge wrap oneWayDrop passPlatforms platform materials",
  "profileFields.walk": "speed accel decel",
  "profileFields.jump":
    "kind speed gravity horizontal airSpeed airAccel cut fromLadder fromHang coyote buffer wallBounce",
  "profileFields.fall": "gravity maxSpeed mode walkOffCarry airAccel death bounce bounceMin",
  "profileFields.climb": "enabled speed downSpeed snap glide exit broken catchWhenFalling enterFromTop sideTolerance",
  "profileFields.hang": "enabled speed catchWhenFalling",
  "profileFields.flight": "enabled speed platforms",
  materialRule: "traction",
};
/** @type {Record<string, string>} A whole profile has no names of ready rules. */
const WHOLE = { "profileFields.materials": "Record<string, MaterialRule>" };
/** Where a file has `null`, the package has a number or nothing. */
const NEVER_NULL = ["profileFields.foot", "profileFields.walk.turn", "materialRule.accel"];

/** @type {(schema: Schema) => Schema | undefined} */
const valuesOf = ({ additionalProperties: own }) => (typeof own === "object" ? own : undefined);

/** @type {(place: string) => Schema} */
const at = (place) =>
  place
    .split(".")
    .slice(1)
    .reduce(
      (own, key) => (key === "*" ? valuesOf(own) : own.properties?.[key]) ?? {},
      $defs[place.split(".")[0] ?? ""] ?? {},
    );

/** @type {(schema: Schema, indent: string) => string} */
function comment({ description, default: usual }, indent) {
  const words = [
    description,
    usual === undefined || usual instanceof Object ? "" : `@default ${JSON.stringify(usual)}`,
  ];
  const text = words.filter(Boolean).join(" ").replaceAll("*/", "*\\/");
  return text && `${indent}/** ${text} */\n`;
}

/** @type {(schema: Schema, place: string, indent: string) => string} */
function object({ properties = {}, required = [], additionalProperties }, place, indent) {
  if (additionalProperties instanceof Object)
    return `Record<string, ${named(additionalProperties, `${place}.*`, indent)}>`;
  const [inner, always] = [`${indent}  `, [...required, ...(ALWAYS[place]?.split(" ") ?? [])]];
  const fields = Object.entries(properties).filter(([key, own]) => !own.doNotSuggest && key !== "$schema");
  const lines = fields.map(
    ([key, own]) =>
      `${comment(own, inner)}${inner}${key}${always.includes(key) ? "" : "?"}: ${named(own, `${place}.${key}`, inner)};\n`,
  );
  return lines.length > 0 ? `{\n${lines.join("")}${indent}}` : "Record<string, unknown>";
}

/** @type {(schema: Schema, place: string, indent: string) => string} */
const named = (schema, place, indent) => WHOLE[place] ?? NAMES[place] ?? spelt(schema, place, indent);

/** @type {(schema: Schema, place: string, indent: string) => string} */
function spelt(schema, place, indent) {
  const { $ref, allOf, anyOf, items = {}, maxItems } = schema;
  const referred = $ref?.replace("#/$defs/", "");
  if (referred) return named(at(referred), referred, indent);
  if (schema.enum) return schema.enum.map((own) => JSON.stringify(own)).join(" | ");
  if (allOf) {
    const own = schema.properties ? [object(schema, place, indent)] : [];
    return [...allOf.map((part) => spelt(part, place, indent)), ...own].join(" & ");
  }
  if (anyOf && !schema.type) return anyOf.map((own) => spelt(own, place, indent)).join(" | ");
  const types = [schema.type ?? "unknown"].flat().filter((own) => own !== "null" || !NEVER_NULL.includes(place));
  return types
    .map((type) => {
      if (type === "object") return object(schema, place, indent);
      if (type !== "array") return type === "integer" ? "number" : type;
      const item = named(items, `${place}.*`, indent);
      return maxItems === 2 ? `readonly [${item}, ${item}]` : `readonly (${item})[]`;
    })
    .join(" | ");
}

console.log("// Made by schema-types.mjs.\n");
for (const [place, name] of Object.entries(NAMES)) {
  const type = spelt(at(place), place, "");
  console.log(
    `${comment(at(place), "")}export ${place in ALWAYS ? `interface ${name} ${type}` : `type ${name} = ${type};`}\n`,
  );
}
for (const [name, kinds] of Object.entries(KINDS)) {
  const types = kinds.map((kind) => `\n  | ({ kind: "${kind}"; id?: string } & ${spelt(at(kind), kind, "  ")})`);
  console.log(`export type ${name} =${types.join("")};\n`);
}
