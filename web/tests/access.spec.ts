import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { type OutgoingHttpHeaders, createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { once } from "node:events";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import type { Server } from "./support/server";
import { example, expect, test } from "./support/studio";

const ROUTES = ["read", "version", "save", "decode", "edit", "clash", "odds", "curve", "changes"];
const SOCKETS = ["presence", "watch", "forecast", "compare", "sweep", "inspect", "fit", "outlook"];

/** Posts as the owner, unless `headers` say otherwise. Gives the status and any error's code. */
async function post(server: Server, route: string, body: object, headers?: OutgoingHttpHeaders) {
  const usual = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };
  const options = { method: "POST", headers: { ...usual, ...headers } };
  const sent = request(new URL(`/studio/${route}`, server.link), options).end(JSON.stringify(body));
  const [response] = await once(sent, "response");
  const answer = (await json(response)) as { error?: { code: string } };
  return [response.statusCode, answer.error?.code];
}

test("every route needs the owner's token", async ({ studio: { server } }) => {
  await server.start();
  for (const route of [...ROUTES, ...SOCKETS, "setup", "files"]) {
    for (const authorization of ["", "Bearer ", `Bearer ${server.token.slice(1)}`]) {
      expect(await post(server, route, {}, { authorization }), route).toEqual([401, "token"]);
    }
  }
  expect(await post(server, "curve", { arrivals: 5 })).toEqual([200, undefined]);
  expect(await post(server, "edit", { text: 5 })).toEqual([422, "request"]);
});

test("the link lets one browser in, and the token's file lets in another", async ({
  studio,
  page,
  browser,
}) => {
  const { server } = studio;
  await studio.open(example("textbook"));
  expect(server.link).not.toContain(server.token);
  expect(page.url()).not.toContain("code=");

  const other = await browser.newPage();
  await other.goto(server.link);
  await expect(other.getByRole("alert")).toContainText("It works once");
  await other.goto(new URL(`/#token=${server.token}`, server.link).href);
  await expect(other.getByTestId("save-state")).toHaveText("Saved");
  await other.close();
});

test("another site's name or origin is refused, even with the token", async ({ studio }) => {
  const { server } = studio;
  await server.start();
  const curve = (headers: OutgoingHttpHeaders) => post(server, "curve", { arrivals: 5 }, headers);
  expect(await curve({ host: "rebound.example" })).toEqual([403, "host"]);
  expect(await curve({ host: "localhost.example" })).toEqual([403, "host"]);
  expect(await curve({ origin: "null" })).toEqual([403, "origin"]);
  expect(await curve({ origin: "http://127.0.0.1:1" })).toEqual([403, "origin"]);
  expect(await curve({ origin: new URL(server.link).origin })).toEqual([200, undefined]);
});

test("another site's page cannot open a socket or save a file", async ({ studio, page }) => {
  const { server } = studio;
  studio.expectedErrors = /403|CORS|ERR_FAILED/;
  await server.start();
  const site = createServer((_, response) => response.end("another site")).listen(0, "127.0.0.1");
  await once(site, "listening");
  await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
  const outcomes = await page.evaluate(
    async ({ host, token }) => {
      const socket = new WebSocket(`ws://${host}/studio/watch`, ["ridotto", token]);
      const opening = new Promise(
        (done) => (socket.onopen = socket.onerror = (it) => done(it.type)),
      );
      const saving = fetch(`http://${host}/studio/save`, {
        method: "POST",
        headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
        body: JSON.stringify({ path: "theirs.toml", text: "", replaces: null }),
      });
      return Promise.all([opening, saving.then(String, () => "error")]);
    },
    { host: new URL(server.link).host, token: server.token },
  );
  site.close();
  expect(outcomes).toEqual(["error", "error"]);
  expect(existsSync(join(server.folder, "theirs.toml"))).toBe(false);
});

test("no path leads out of the served folder, or to a file that is no scenario", async ({
  studio: { server },
}) => {
  const outside = join(server.home, "outside.toml");
  writeFileSync(outside, "secret");
  symlinkSync(outside, join(server.folder, "link.toml"));
  symlinkSync(server.home, join(server.folder, "up"));
  mkdirSync(join(server.folder, ".tool"));
  mkdirSync(join(server.folder, "plans"));
  server.write(".tool/config.toml", "secret");
  server.write("notes.txt", "secret");
  await server.start();

  const ways = [outside, "../outside.toml", "plans/../../outside.toml", "link.toml"];
  for (const path of [
    ...ways,
    "up/outside.toml",
    "up/new.toml",
    ".tool/config.toml",
    "notes.txt",
  ]) {
    const refused = [200, expect.stringMatching(/^(path|file)$/)];
    expect(await post(server, "read", { path }), path).toEqual(refused);
    expect(await post(server, "save", { path, text: "x", replaces: null }), path).toEqual(refused);
  }
  expect(readFileSync(outside, "utf8")).toBe("secret");
  expect(existsSync(join(server.home, "new.toml"))).toBe(false);

  const inside = { path: "plans/a.toml", text: example("textbook"), replaces: null };
  expect(await post(server, "save", inside)).toEqual([200, undefined]);
  expect(server.read("plans/a.toml")).toBe(inside.text);
});
