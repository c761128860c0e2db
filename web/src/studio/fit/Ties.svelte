<!-- Ties the records' names to the scenario's, where the fit would not do so by itself. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { CROSS } from "../../ui/icons";
  import { controlId, CONTROLS } from "../records/flags";
  import type { Setup, View } from "../wire";
  import type { Model, Tie } from "./model";
  import { tell } from "./tell";

  const WIDE = {
    all: "Every door, or everybody inside",
    tables: "All tables",
    none: "Nothing: leave it out",
  };

  const { setup, view, model }: { setup: Setup; view: View; model: Model } = $props();

  const ties = $derived(model.ties);
  const theirs = $derived(new Set(model.exports.flatMap(({ reading }) => reading?.names ?? [])));
  const groups = $derived({
    Doors: view.sketch.doors.map((door) => door.id),
    Games: view.sketch.banks.map((bank) => bank.game),
    "Kinds of game": Object.keys(setup.usualSizes),
    "Units and banks": view.sketch.banks.map((bank) => bank.id),
  });

  const set = (ties: Tie[]): void => tell({ type: "set", fields: { ties } });
</script>

<section class="card panel" aria-label={CONTROLS.map}>
  <h2>{CONTROLS.map}</h2>
  <p class="muted">
    Names in the records are matched to the scenario's by their spelling or their kind of game, and
    the rest are pooled. To overrule that, tie a name yourself. It may hold one <code>*</code>, as
    in <code>BJ-*</code>.
  </p>
  <datalist id="their-names">
    {#each theirs as name (name)}<option value={name}></option>{/each}
  </datalist>
  {#each ties as tie, place (place)}
    <div>
      <input
        aria-label="Name in the records"
        placeholder="Name in the records"
        list="their-names"
        form="job"
        required
        value={tie.theirs}
        oninput={(event) => set(ties.with(place, { ...tie, theirs: event.currentTarget.value }))}
      />
      <span class="muted">stands for</span>
      <select
        aria-label="Stands for"
        form="job"
        required
        value={tie.ours}
        onchange={(event) => set(ties.with(place, { ...tie, ours: event.currentTarget.value }))}
      >
        <option value="" hidden>Choose…</option>
        {#each Object.entries(WIDE) as [value, label] (value)}<option {value}>
            {label}
          </option>{/each}
        {#each Object.entries(groups) as [label, names] (label)}
          <optgroup {label}>
            {#each new Set(names) as name (name)}<option>{name}</option>{/each}
          </optgroup>
        {/each}
      </select>
      <button
        class="quiet"
        aria-label="Remove this tie"
        onclick={() => set(ties.toSpliced(place, 1))}
      >
        <Icon path={CROSS} />
      </button>
    </div>
  {/each}
  <div>
    <button id={controlId(0, "map")} onclick={() => set([...ties, { theirs: "", ours: "" }])}>
      Tie a name
    </button>
  </div>
</section>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px;
  }

  input,
  select {
    width: 260px;
  }

  p {
    font-size: 13px;
  }
</style>
