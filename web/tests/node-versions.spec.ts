import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
// npm's own reader of ranges, which the linter brings.
const { satisfies } = require("semver") as { satisfies(version: string, range: string): boolean };
const locked: { dev?: boolean; engines?: { node?: string } }[] = Object.values(
  require("../package-lock.json").packages,
);

test("the stated versions of Node.js are just those that the build's packages accept", () => {
  const ranges = locked.filter((it) => !it.dev).map((it) => it.engines?.node ?? "*");
  for (const page of ["README.md", "docs/running/install.md"]) {
    const text = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8");
    const [, first, second, last] = /Node\.js (\S+)\+, (\S+)\+ or (\d+)\+/.exec(text) ?? [];
    const stated = `^${first} || ^${second} || >=${last}`;
    const versions = Array.from(
      { length: 400 },
      (_, n) => `${18 + Math.floor(n / 40)}.${n % 40}.0`,
    );
    const accepted = versions.filter((it) => ranges.every((range) => satisfies(it, range)));
    expect(
      versions.filter((it) => satisfies(it, stated)),
      page,
    ).toEqual(accepted);
  }
});
