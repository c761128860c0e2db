<script lang="ts">
  import FileButton from "../../ui/FileButton.svelte";
  import { fixed } from "../../ui/format";
  import Faults from "../job/Faults.svelte";
  import Intro from "../job/Intro.svelte";
  import { isUnderWay } from "../job/job";
  import JobPage from "../job/JobPage.svelte";
  import Underway from "../job/Underway.svelte";
  import { store } from "../store.svelte";
  import type { Setup, View } from "../wire";
  import Advice from "./Advice.svelte";
  import ExportCard from "./ExportCard.svelte";
  import Fitted from "./Fitted.svelte";
  import { basisOf } from "./model";
  import { tell } from "./tell";
  import Ties from "./Ties.svelte";

  const STALE =
    "This fit is for an earlier version of the scenario, and cannot be applied to this one. Fit again.";
  const OTHER_RECORDS =
    "The records, or how they are read, have changed since this fit. Fit again to bring it up to date.";

  const { setup, view }: { setup: Setup; view: View } = $props();

  const model = $derived(store.model.fit);
  const { seed, exports, job } = $derived(model);
  const reading = $derived(model.reader.job);
  const result = $derived(job?.result);
  const isApplied = $derived(result?.text === view.text);
  const isStale = $derived(job?.request.scenario.text !== view.text && !isApplied);
  const isUnread = $derived(exports.some((file) => file.isDue || !file.reading?.inspection));
  const hint = $derived.by(() => {
    if (isUnread && !reading) return "Settle or remove each file that cannot be read.";
    return "A fit takes from seconds to a few minutes, and changes nothing until you apply it.";
  });

  function ondrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") tell({ type: "choose", files: [...event.dataTransfer.files] });
  }
</script>

<svelte:window ondragover={ondrag} ondrop={ondrag} />

{#snippet sentence(text: string)}<Advice {text} />{/snippet}

<JobPage
  action="Fit to records"
  {job}
  runs={{ seed }}
  canStart={exports.length > 0 && !isUnread}
  {hint}
  notices={result ? [isStale && STALE, model.basis !== basisOf(model) && OTHER_RECORDS] : []}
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
        disabled={isStale}
        onclick={() => tell({ type: "apply" })}
      >
        Apply to the scenario
      </button>
    {:else if result?.changes.length}
      <strong role="status">Applied. Undo takes it back.</strong>
    {/if}
  {/snippet}

  {#if result}
    <Fitted {result} />
  {/if}
  {#if exports.length > 0}
    <h1>Records</h1>
  {:else if !result}
    <Intro
      title="Make it your casino"
      text="Give it your door counts, head counts, slot meters or table ratings. It fits arrivals, stakes, hold and sittings to them, and tests the fit on days that it has not seen."
    />
  {/if}
  <div class="drop">
    <FileButton
      label="Choose files…"
      multiple
      onchoose={(...files) => tell({ type: "choose", files })}
    />
    <span class="muted">
      or drop them here: CSV, TSV or xlsx, up to {setup.mostExports} files and
      {fixed(setup.mostExportBytes / 1e6)} MB in all.
    </span>
    {#if reading && isUnderWay(reading)}
      <Underway
        job={reading}
        oncancel={() => tell({ type: "reader", message: { type: "cancel" } })}
      />
    {:else if reading}
      <button onclick={() => tell({ type: "read" })}>Read them again</button>
    {/if}
  </div>
  <Faults faults={reading?.faults ?? []} {sentence} />
  {#each exports as file (file.id)}<ExportCard {file} />{/each}
  {#if exports.length > 0}<Ties {setup} {view} {model} />{/if}
</JobPage>

<style>
  .drop {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 22px 16px;
    border: 1px dashed var(--line-strong);
    border-radius: 10px;
  }

  strong {
    color: var(--accent);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
