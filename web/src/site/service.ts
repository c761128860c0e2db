/** The service worker. It serves what `offline.ts` has kept. */

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const home = new URL(".", location.href).href;

/** The page comes from the host if it can, which is how a new version arrives. */
async function answer(request: Request): Promise<Response> {
  const path = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const kept = await caches.match(path, { cacheName: home });
  if (path !== home) return kept ?? fetch(request);
  const fresh = await fetch(request).catch(() => Response.error());
  const hasFailed = fresh.type === "error" || fresh.status >= 400;
  return hasFailed ? (kept ?? fresh) : fresh;
}

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  (event as FetchEvent).respondWith(answer(request));
});

export {};
