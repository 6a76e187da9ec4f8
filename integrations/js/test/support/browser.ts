// A page that Vite has built, served on the loopback address, in headless Chromium. CHROMIUM names the program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { build, createServer, preview } from "vite";

type Use = (open: () => Promise<Page>) => Promise<void>;

/** They give a page its finest clock. */
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const LOOPBACK = { host: "127.0.0.1", port: 0, headers: ISOLATED };

/** The pages are tabs of one window. It fails if one of them throws or logs an error. */
async function browse(url: string | undefined, use: Use): Promise<void> {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
  const faults: string[] = [];
  try {
    const context = await browser.newContext({ viewport: { width: 768, height: 520 } });
    context.setDefaultTimeout(120_000);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    await use(async () => {
      const page = await context.newPage();
      await page.goto(url ?? assert.fail("the server has no address"));
      return page;
    });
  } finally {
    await browser.close();
    assert.deepEqual(faults, []);
  }
}

export async function withPages(root: string, use: Use): Promise<void> {
  const config = {
    root,
    logLevel: "error",
    build: { outDir: mkdtempSync(join(tmpdir(), "walker-page-")) },
    preview: LOOPBACK,
  } as const;
  await build(config);
  const server = await preview(config);
  try {
    await browse(server.resolvedUrls?.local[0], use);
  } finally {
    await server.close();
    rmSync(config.build.outDir, { recursive: true });
  }
}

/** The same, from Vite's development server. */
export async function withDevPages(root: string, use: Use): Promise<void> {
  const server = await (await createServer({ root, logLevel: "error", server: LOOPBACK })).listen();
  try {
    await browse(server.resolvedUrls?.local[0], use);
  } finally {
    await server.close();
  }
}
