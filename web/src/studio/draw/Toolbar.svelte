<!-- The tools and actions over the floor, and the list of keys. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { HELP } from "./keys";
  import type { Message, Model } from "./model";
  import { tell } from "./tell";

  const SELECT = "M5 3v12l3.5-3 2.5 5 2-1-2.5-5H15z";
  const AREA = "M3 6V3h3M9 3h2M14 3h3v3M17 9v2M17 14v3h-3M11 17H9M6 17H3v-3M3 11V9";
  const TURN = "M16 10a6 6 0 1 1-2-4.5L16 7M16 3v4h-4";
  const DUPLICATE = "M7 7h10v10H7zM13 4V3H3v10h1";
  const REMOVE = "M4 6h12M8 6V3h4v3M5.5 6l.8 11h7.4l.8-11";
  const SNAP = "M7 3v14M13 3v14M3 7h14M3 13h14";
  const KEYS = "M2 5h16v10H2zM5.5 8.5h.1M10 8.5h.1M14.5 8.5h.1M7 12h6";

  const { model }: { model: Model } = $props();

  const isIdle = $derived(model.selection.length === 0);
</script>

{#snippet choice(label: string, icon: string, type: "select" | "area")}
  <button
    class="quiet"
    aria-label={label}
    title={label}
    aria-pressed={model.tool.type === type}
    onclick={() => tell({ type: "take", tool: { type } })}
  >
    <Icon path={icon} />
  </button>
{/snippet}

{#snippet action(label: string, keys: string, icon: string, message: Message, disabled: boolean)}
  <button
    class="quiet"
    aria-label={label}
    title="{label} ({keys})"
    {disabled}
    onclick={() => tell(message)}
  >
    <Icon path={icon} />
  </button>
{/snippet}

<div class="toolbar" role="group" aria-label="Tools">
  {@render choice("Select and pan", SELECT, "select")}
  {@render choice("Select an area", AREA, "area")}
  <hr />
  {@render action(
    "Turn",
    "R",
    TURN,
    { type: "turn", quarters: 1 },
    isIdle && model.tool.type !== "place",
  )}
  {@render action(
    "Duplicate",
    "Ctrl+D",
    DUPLICATE,
    { type: "do", command: { type: "duplicate" } },
    isIdle,
  )}
  {@render action("Delete", "Delete", REMOVE, { type: "do", command: { type: "remove" } }, isIdle)}
  <hr />
  <button
    class="quiet"
    title="Snap to tiles. Holding Alt does the opposite."
    aria-pressed={model.snaps}
    onclick={() => tell({ type: "snap", snaps: !model.snaps })}
  >
    <Icon path={SNAP} /> Snap
  </button>
  <button class="quiet keys" popovertarget="draw-keys"><Icon path={KEYS} /> Keys</button>
</div>

<section id="draw-keys" class="card" aria-label="Keys and gestures" popover>
  <h2>Keys and gestures</h2>
  <dl>
    {#each HELP as [keys, does] (keys)}
      <dt>{keys}</dt>
      <dd class="muted">{does}</dd>
    {/each}
  </dl>
  <p class="muted">On a Mac, use ⌘ for Ctrl and ⌥ for Alt.</p>
</section>

<style>
  .toolbar {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 5px 8px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    font-size: 13px;
  }

  hr {
    height: 18px;
    margin: 0 6px;
    border: none;
    border-left: 1px solid var(--line);
  }

  .keys {
    margin-left: auto;
  }

  section {
    inset: 98px 330px auto auto;
    box-shadow: var(--shadow);
    color: inherit;
    font-size: 13px;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 5px 20px;
    margin: 10px 0;
  }

  dd {
    margin: 0;
  }
</style>
