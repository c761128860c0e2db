<script lang="ts">
  import Choice from "../../ui/Choice.svelte";
  import { hasHeldEdits } from "../document/model";
  import Faults from "../job/Faults.svelte";
  import Intro from "../job/Intro.svelte";
  import { isUnderWay } from "../job/job";
  import JobPage from "../job/JobPage.svelte";
  import Result from "../job/Result.svelte";
  import Underway from "../job/Underway.svelte";
  import Advice from "../records/Advice.svelte";
  import { setRecords } from "../records/context";
  import DropZone from "../records/DropZone.svelte";
  import ExportCard from "../records/ExportCard.svelte";
  import { dispatch, store } from "../store.svelte";
  import type { Setup, View } from "../wire";
  import Fitted from "./Fitted.svelte";
  import { basisOf } from "./model";
  import { tell } from "./tell";
  import Ties from "./Ties.svelte";

  const STALE =
    "This fit is for another version of the scenario, and cannot be applied to this one. Fit again.";
  const OTHER_RECORDS =
    "The records, or how they are read, have changed since this fit. Fit again to bring it up to date.";

  const { setup, view }: { setup: Setup; view: View | null } = $props();

  const model = $derived(store.model.fit);
  const { seed, exports, job } = $derived(model);
  const reading = $derived(model.reader.job);
  const result = $derived(job?.result);
  const given = $derived(model.buildsAnew ? null : view);
  const wasBuilt = $derived(job?.request.scenario === null);
  const isApplied = $derived(result?.text === view?.text);
  const stale = $derived.by(() => {
    const isEdited = job?.request.scenario?.text !== view?.text && !isApplied;
    if (!wasBuilt && (isEdited || hasHeldEdits(store.model))) return STALE;
    return job?.basis !== basisOf(model) && OTHER_RECORDS;
  });
  const isUnread = $derived(exports.some((file) => file.isDue || !file.reading?.inspection));
  const hint = $derived.by(() => {
    if (isUnread && !reading) return "Settle or remove each file that cannot be read.";
    if (given?.faults.length) return "Mend the scenario's faults first, or build a new one.";
    return "It takes from seconds to a few minutes.";
  });

  function forecast(): void {
    dispatch({ type: "go", page: "forecast" });
    dispatch({ type: "forecast", message: { type: "start" } });
  }

  setRecords({ exports: () => exports, tell });
</script>

{#snippet sentence(text: string)}<Advice {text} />{/snippet}

<JobPage
  action={given ? "Fit to records" : "Build from records"}
  {job}
  runs={{ seed }}
  canStart={exports.length > 0 && !isUnread && !given?.faults.length}
  isStale={stale !== false}
  {hint}
  onset={(fields) => tell({ type: "set", fields })}
  onstart={() => tell({ type: "start" })}
  onorder={tell}
  {sentence}
>
  {#snippet tools()}
    {#if !isApplied}
      <button
        type="button"
        class="primary"
        disabled={stale !== false}
        onclick={() => tell({ type: "apply" })}
      >
        {wasBuilt ? "Open it" : "Apply to the scenario"}
      </button>
    {:else}
      {#if result?.changes.length}<strong role="status">Applied. Undo takes it back.</strong>{/if}
      {#if result?.misses.length === 0}
        <button type="button" class="primary" onclick={forecast}>Forecast it</button>
      {/if}
    {/if}
  {/snippet}

  {#if result}
    <Result {stale}>
      <Fitted {result} {wasBuilt} />
    </Result>
  {/if}
  {#if exports.length > 0}
    <h1>Records</h1>
  {:else if !result}
    <Intro
      title="Make it your casino"
      text="Give it your slot meters, table ratings, reports of takings, asset list or counts of people. It gives every machine its own appeal, hold and stakes, and tests itself on months that it has not seen."
    />
  {/if}
  {#if view}
    <Choice
      label="What to make"
      options={[
        { value: "open", label: "Change the open scenario" },
        { value: "new", label: "Build a new one" },
      ]}
      chosen={given ? "open" : "new"}
      onchoose={(it) => tell({ type: "set", fields: { buildsAnew: it === "new" } })}
    />
  {/if}
  <DropZone {setup} onchoose={(files) => tell({ type: "choose", files })}>
    {#if reading && isUnderWay(reading)}
      <Underway
        job={reading}
        oncancel={() => tell({ type: "reader", message: { type: "cancel" } })}
      />
    {:else if reading}
      <button onclick={() => tell({ type: "read" })}>Read them again</button>
    {/if}
  </DropZone>
  <Faults faults={reading?.faults ?? []} {sentence} />
  {#each exports as file (file.id)}<ExportCard {file} />{/each}
  {#if given && exports.length > 0}<Ties {setup} view={given} {model} />{/if}
</JobPage>

<style>
  strong {
    align-self: center;
    color: var(--accent);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
