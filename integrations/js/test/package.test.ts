// What a user gets: the packed package, in a project of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { withDevPages, withPages } from "./support/browser.js";
import { REPOSITORY } from "./support/world.js";

const project = mkdtempSync(join(tmpdir(), "walker-project-"));
after(() => rmSync(project, { recursive: true }));
const inProject = (program: string, ...words: string[]): string =>
  execFileSync(program, words, { cwd: project, encoding: "utf8" }).trim();
const blocks = (path: string, language: string): string[] =>
  readFileSync(path, "utf8")
    .split(`\`\`\`${language}\n`)
    .slice(1)
    .map((rest) => rest.split("```")[0] ?? "");

writeFileSync(join(project, "package.json"), '{"type": "module"}');
inProject(
  "npm",
  "install",
  "--offline",
  "--no-audit",
  "--no-fund",
  `./${inProject("npm", "pack", "--silent", resolve("."))}`,
);
const [[example = ""], [printed = ""]] = [blocks("README.md", "js"), blocks("README.md", "text")];
writeFileSync(join(project, "main.js"), example);
writeFileSync(
  join(project, "index.html"),
  `<link rel="icon" href="data:,"><script>console.log = (...words) => (globalThis.lines ??= []).push(words.join(" "))</script><script type="module" src="main.js"></script>`,
);

test("the README's example runs under Node", () => {
  assert.equal(inProject(process.execPath, "main.js"), printed.trim());
});

test("the README's example runs through Vite, built and served for development", async () => {
  const lines = printed.trim().split("\n");
  for (const serve of [withPages, withDevPages]) {
    await serve(project, async (open) => {
      const page = await open();
      await page.waitForFunction(`globalThis.lines?.length === ${lines.length}`);
      assert.deepEqual(await page.evaluate("lines"), lines);
    });
  }
});

test("the manual's examples pass strict TypeScript, and run", () => {
  const examples = blocks(`${REPOSITORY}docs/javascript.md`, "ts");
  assert(examples.length >= 3);
  const names = examples.map((source, index) => {
    writeFileSync(join(project, `manual${index}.ts`), source);
    return `manual${index}`;
  });
  inProject(
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    ...names.map((name) => `${name}.ts`),
  );
  for (const name of names) assert.notEqual(inProject(process.execPath, `${name}.js`), "");
});
