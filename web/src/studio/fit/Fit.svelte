<script lang="ts">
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
  import { store } from "../store.svelte";
  import type { Setup, View } from "../wire";
  import Fitted from "./Fitted.svelte";
  import { basisOf } from "./model";
  import { tell } from "./tell";
  import Ties from "./Ties.svelte";

  const STALE =
    "This fit is for another version of the scenario, and cannot be applied to this one. Fit again.";
  const OTHER_RECORDS =
    "The records, or how they are read, have changed since this fit. Fit again to bring it up to date.";

  const { setup, view }: { setup: Setup; view: View } = $props();

  const model = $derived(store.model.fit);
  const { seed, exports, job } = $derived(model);
  const reading = $derived(model.reader.job);
  const result = $derived(job?.result);
  const isApplied = $derived(result?.text === view.text);
  const stale = $derived.by(() => {
    const isEdited = job?.request.scenario.text !== view.text && !isApplied;
    if (isEdited || hasHeldEdits(store.model)) return STALE;
    return job?.basis !== basisOf(model) && OTHER_RECORDS;
  });
  const isUnread = $derived(exports.some((file) => file.isDue || !file.reading?.inspection));
  const hint = $derived.by(() => {
    if (isUnread && !reading) return "Settle or remove each file that cannot be read.";
    return "A fit takes from seconds to a few minutes, and changes nothing until you apply it.";
  });

  setRecords({ exports: () => exports, tell });
</script>

{#snippet sentence(text: string)}<Advice {text} />{/snippet}

<JobPage
  action="Fit to records"
  {job}
  runs={{ seed }}
  canStart={exports.length > 0 && !isUnread}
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
        Apply to the scenario
      </button>
    {:else if result?.changes.length}
      <strong role="status">Applied. Undo takes it back.</strong>
    {/if}
  {/snippet}

  {#if result}
    <Result {stale}>
      <Fitted {result} />
    </Result>
  {/if}
  {#if exports.length > 0}
    <h1>Records</h1>
  {:else if !result}
    <Intro
      title="Make it your casino"
      text="Give it your door counts, head counts, slot meters or table ratings. It fits arrivals, stakes, hold and sittings to them, and tests the fit on days that it has not seen."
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
  {#if exports.length > 0}<Ties {setup} {view} {model} />{/if}
</JobPage>

<style>
  strong {
    color: var(--accent);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
