/** `crates/serve/browser`, whose JavaScript `scripts/site` writes. */
declare module "ridotto-engine" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function call(name: string, body: Uint8Array): Promise<string>;
  export function hold(name: string): Promise<void>;
  export class Runner {
    run(...order: import("./messages").Order): Uint8Array<ArrayBuffer>;
  }
}
