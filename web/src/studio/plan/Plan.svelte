<!-- Takes a drawing that is dropped anywhere, and asks what its unit and its layers are. -->
<script lang="ts">
  import { fixed, several } from "../../ui/format";
  import Prose from "../../ui/Prose.svelte";
  import FloorStage from "../floor/FloorStage.svelte";
  import Faults from "../job/Faults.svelte";
  import { isUnderWay } from "../job/job";
  import { dropping } from "../records/choosing";
  import { dispatch, store } from "../store.svelte";
  import { isDrawing, type Message } from "./model";

  const UNITS = { millimetres: 0.001, centimetres: 0.01, metres: 1, inches: 0.0254, feet: 0.3048 };

  const { file, metres, roles, job, preview } = $derived(store.model.plan);
  const result = $derived(job?.result ?? job?.earlier?.result);
  const faults = $derived([...(job?.faults ?? []), ...(job?.result?.faults ?? [])]);
  const floor = $derived(faults.length === 0 ? result?.floor : null);
  const layers = $derived(new Set(result?.layers.map(({ layer }) => layer)));

  const tell = (message: Message): void => dispatch({ type: "plan", message });
  const ondrop = dropping(([file]) => file && tell({ type: "choose", file }), isDrawing);
</script>

<svelte:window ondragover={ondrop} {ondrop} />

{#snippet sentence(text: string)}<Prose {text} />{/snippet}

{#if file}
  <dialog
    aria-labelledby="plan"
    onclose={() => tell({ type: "dismiss" })}
    {@attach (dialog) => dialog.showModal()}
  >
    <h2 id="plan">A floor from {file.name}</h2>
    <div class="questions">
      <label>
        Its unit of length
        <select bind:value={() => metres, (metres) => tell({ type: "measure", metres })}>
          <option value={null}>As drawn</option>
          {#each Object.entries(UNITS) as [name, value] (name)}<option {value}>
              {name}
            </option>{/each}
        </select>
      </label>
      {#each layers as layer (layer)}
        {const parts = $derived(result?.layers.filter((part) => part.layer === layer) ?? [])}
        {const found = $derived(parts.map(({ role, count }) => `${role} × ${fixed(count)}`))}
        <label>
          <span>{layer} <small class="muted">{found.join(", ")}</small></span>
          <select
            aria-label="Layer {layer}"
            bind:value={
              () => new Map(roles).get(layer) ?? "", (role) => tell({ type: "assign", layer, role })
            }
          >
            <option value="">As guessed</option>
            {#each result?.roles as role (role)}<option>{role}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
    <div class="outcome" aria-live="polite">
      <Faults {faults} {sentence} />
      {#if job?.state === "lost" || job?.setback === "lost"}
        <p class="notice bad">Ridotto could not be reached.</p>
      {:else if floor}
        {#if preview}
          <div class="stage">
            {#key preview}<FloorStage sketch={preview.sketch} />{/key}
          </div>
        {/if}
        <p>
          The floor is {floor.size.map((side) => fixed(side, 1)).join(" by ")} m. Its games and arrivals
          are made up, so set them on Tune or fit them to your records.
          {#if preview?.faults.length}
            It has {several(preview.faults.length, "fault")}, which Draw will show.
          {/if}
        </p>
        {#each floor.notes as note (note)}<p class="muted">{note}</p>{/each}
      {:else if isUnderWay(job)}
        <p class="muted">Reading…</p>
      {/if}
    </div>
    <footer>
      <button onclick={() => tell({ type: "dismiss" })}>Cancel</button>
      <button
        class="primary"
        disabled={!floor || isUnderWay(job)}
        onclick={() => tell({ type: "accept" })}
      >
        Open this floor
      </button>
    </footer>
  </dialog>
{/if}

<style>
  dialog[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 2fr) minmax(0, 3fr);
    gap: 16px;
    width: 940px;
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    box-shadow: var(--shadow);
    color: inherit;
    overflow-wrap: anywhere;
  }

  h2,
  footer {
    grid-column: 1 / -1;
  }

  .questions,
  .outcome {
    display: grid;
    align-content: start;
    gap: 8px;
    overflow-y: auto;
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 11em;
    align-items: center;
    gap: 8px;
  }

  small {
    display: block;
  }

  .stage {
    position: relative;
    display: grid;
    height: 320px;
  }

  footer {
    display: flex;
    justify-content: end;
    gap: 8px;
  }

  @media (width < 640px) {
    dialog[open] {
      grid-template: none / minmax(0, 1fr);
    }
  }
</style>
