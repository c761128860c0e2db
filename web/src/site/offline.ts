/** Keeps the site's files in the browser, from where `service.ts` serves them with no network. */

/** Sites at other paths of the same host have caches of their own. */
const home = new URL(".", location.href).href;

/** The bytes of the engine and its script. When it returns, the host has been asked for all it will be. */
export async function fetchAndKeep(
  wasmUrl: string,
  scriptUrl: string,
): Promise<[ArrayBuffer, ArrayBuffer]> {
  // Pages that come by plain HTTP from another computer have no cache, and work only online.
  const cache = await globalThis.caches?.open(home).catch(() => undefined);
  const bytesOf = async (url: string): Promise<ArrayBuffer> => {
    const kept = await cache?.match(url);
    const response = kept ?? (await fetch(url));
    if (!response.ok) throw new Error(`${url} cannot be fetched`);
    if (!kept) await cache?.put(url, response.clone()).catch(() => undefined);
    return response.arrayBuffer();
  };
  const bytes = await Promise.all([bytesOf(wasmUrl), bytesOf(scriptUrl)]);
  if (cache) await keepPage(cache, [wasmUrl, scriptUrl]).catch(() => undefined);
  return bytes;
}

/** Every file but the page has a hash of its content in its name. So the page is kept last. */
async function keepPage(cache: Cache, engineUrls: string[]): Promise<void> {
  const links = document.querySelectorAll<HTMLLinkElement & HTMLScriptElement>("link, script");
  const assets = [...links].map(({ href, src }) => href || src);
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(assets.filter((url) => !kept.includes(url)));
  await cache.add(home);
  const wanted = [home, ...assets, ...engineUrls];
  await Promise.all(kept.filter((url) => !wanted.includes(url)).map((url) => cache.delete(url)));
  await navigator.serviceWorker.register("service.js");
  await navigator.serviceWorker.ready;
}
