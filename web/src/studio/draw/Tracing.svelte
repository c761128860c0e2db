<!-- Chooses, scales and places the floor-plan image. -->
<script lang="ts">
  import { distance } from "../floor/geometry";
  import type { Sketch } from "../wire";
  import { floorAround } from "./commands";
  import type { Model, Tool } from "./model";
  import { FINEST_GRID, snapped } from "./moves";
  import { tell } from "./tell";
  import { type Message, type Placement, type Plan, planBox } from "./tracing";

  const LONGEST = 5000;

  const { model, sketch }: { model: Model; sketch: Sketch } = $props();

  const plan = $derived(model.tracing.plan);
  const [from, to] = $derived(model.tool.type === "measure" ? model.tool.points : []);

  let picker: HTMLInputElement | undefined = $state();
  let known: number | undefined = $state();

  const trace = (message: Message): void => tell({ type: "tracing", message });
  const adjust = (to: Partial<Placement>): void => trace({ type: "adjust", to });

  function toggle(tool: Tool): void {
    tell({ type: "take", tool: model.tool.type === tool.type ? { type: "select" } : tool });
  }

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) trace({ type: "choose", file });
    input.value = "";
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (from && to && known) trace({ type: "scale", ends: [from, to], metres: known });
    tell({ type: "take", tool: { type: "select" } });
    known = undefined;
  }

  function fitFloor(plan: Plan): void {
    tell({ type: "do", command: floorAround(planBox(plan), sketch) });
  }
</script>

{#snippet length(label: string, value: number, min: number, set: (value: number) => void)}
  <label>
    <span class="muted">{label} (m)</span>
    <input
      type="number"
      required
      step="any"
      {min}
      max={LONGEST}
      value={snapped([value, 0], FINEST_GRID)[0]}
      onchange={({ currentTarget }) =>
        currentTarget.reportValidity() && set(currentTarget.valueAsNumber)}
    />
  </label>
{/snippet}

<section aria-labelledby="tracing">
  <h2 id="tracing">Floor plan</h2>
  <input
    type="file"
    accept="image/*"
    aria-label="Floor-plan image"
    hidden
    bind:this={picker}
    {onchange}
  />
  {#if plan}
    <p class="muted name">{plan.file.name}</p>
    <div class="row">
      <button
        aria-pressed={model.tool.type === "measure"}
        onclick={() => toggle({ type: "measure", points: [] })}
      >
        Set the scale
      </button>
      <button
        aria-pressed={model.tool.type === "move-plan"}
        onclick={() => toggle({ type: "move-plan" })}
      >
        Move it
      </button>
    </div>
    {#if from && to}
      <form class="row" {onsubmit}>
        <label>
          <span class="muted">True length (m)</span>
          <input
            type="number"
            required
            step="any"
            min={FINEST_GRID}
            max={LONGEST}
            placeholder={distance(from, to).toFixed(2)}
            bind:value={known}
            {@attach (input) => input.focus()}
          />
        </label>
        <button class="primary">Scale</button>
      </form>
    {/if}
    <div class="row">
      {@render length("Left", plan.at[0], -LONGEST, (x) => adjust({ at: [x, plan.at[1]] }))}
      {@render length("Top", plan.at[1], -LONGEST, (y) => adjust({ at: [plan.at[0], y] }))}
      {@render length("Width", plan.width, FINEST_GRID, (width) => adjust({ width }))}
    </div>
    <label>
      <span class="muted">Opacity</span>
      <input
        type="range"
        min="0"
        max="1"
        step="0.05"
        bind:value={() => plan.opacity, (opacity) => adjust({ opacity })}
      />
    </label>
    <div class="row">
      <button onclick={() => fitFloor(plan)}>Fit the floor to it</button>
      <button
        onclick={() => {
          tell({ type: "take", tool: { type: "select" } });
          trace({ type: "remove" });
        }}
      >
        Remove it
      </button>
    </div>
  {:else}
    <p class="muted">Trace over an image of the real floor. It stays in this browser.</p>
    <button onclick={() => picker?.click()}>Choose an image…</button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding-top: 14px;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }

  .name {
    overflow-wrap: anywhere;
  }

  .row {
    display: flex;
    align-items: end;
    gap: 6px;
  }

  .row > * {
    flex: 1;
    min-width: 0;
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
</style>
