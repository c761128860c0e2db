<script lang="ts">
  import NotRunnable from "../shell/NotRunnable.svelte";
  import { store } from "../store.svelte";
  import type { Setup, View } from "../wire";
  import Charts from "./Charts.svelte";
  import Inspector from "./Inspector.svelte";
  import LiveFloor from "./LiveFloor.svelte";
  import Movement from "./Movement.svelte";
  import { tell } from "./tell";
  import Totals from "./Totals.svelte";
  import Transport from "./Transport.svelte";

  const PANELS = [
    { name: "inspect", title: "Inspect" },
    { name: "movement", title: "Movement" },
  ] as const;

  const { setup, view }: { setup: Setup; view: View } = $props();

  const model = $derived(store.model.watch);
  const isConnected = $derived(store.model.connection === "open");
  const { cast, showing, panel, selection } = $derived(model);
  const status = $derived(showing?.status ?? null);
  const faults = $derived(view.faults.length > 0 ? view.faults : (showing?.faults ?? []));
  const state = $derived(showing?.link === "open" ? (status?.state ?? "starting") : showing?.link);

  function onkeydown(event: KeyboardEvent): void {
    const focus = event.target instanceof Element ? event.target : document.body;
    const isTyping = focus.matches(":read-write, select, dialog *");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    // The space bar presses a button, but this page's own tab has nothing more to do.
    const isOnButton = focus.matches("button:not([aria-current=page])");
    const isToggle = event.key === "k" || (event.key === " " && !isOnButton);
    if (isToggle && !event.repeat) tell({ type: model.isPlaying ? "pause" : "play" });
    else if (event.key === ".") tell({ type: "step" });
    else if (event.key === "Escape") tell({ type: "select", selection: null });
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#if faults.length > 0}
  <NotRunnable {faults} />
{:else if cast && showing}
  <div class="page" data-run={state}>
    <Transport {model} {cast} {showing} />
    <LiveFloor {model} {cast} {showing}>
      {#if state === "lost" && isConnected}
        <p class="notice bad">
          The connection to this run was lost.
          <button onclick={() => tell({ type: "seek", seconds: showing.reached })}>Carry on</button>
        </p>
      {:else if state === "starting" || state === "seeking"}
        <p class="notice">{showing.reached > 0 ? "Catching up…" : "Warming up…"}</p>
      {:else if status?.altered}
        <p class="notice">Movement was changed, so this run no longer matches its seed.</p>
      {/if}
    </LiveFloor>
    <aside aria-label="This run">
      <Totals {status} currency={cast.currency} />
      <div class="tabs" role="group" aria-label="Panel">
        {#each PANELS as { name, title } (name)}
          <button
            class="quiet"
            aria-pressed={panel === name}
            onclick={() => tell({ type: "panel", panel: name })}
          >
            {title}
          </button>
        {/each}
      </div>
      <div class="panel">
        {#if panel === "inspect"}
          <Inspector {cast} {status} {selection} />
        {:else}
          <Movement schema={setup.schema} {cast} moved={showing.movement} />
        {/if}
      </div>
    </aside>
    <Charts {cast} samples={showing.samples} />
  </div>
{:else}
  <p class="waiting muted" role="status">Preparing the run…</p>
{/if}

<style>
  .page {
    display: grid;
    grid-template:
      "transport transport" auto
      "floor side" minmax(0, 1fr)
      "charts side" auto / minmax(0, 1fr) 300px;
  }

  aside {
    display: grid;
    grid-area: side;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  .tabs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px;
    padding: 6px 14px;
    border-block: 1px solid var(--line);
  }

  .panel {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
    padding: 12px 14px;
    overflow-y: auto;
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  .notice {
    box-shadow: var(--shadow);
  }

  .waiting {
    place-self: center;
  }
</style>
