<!-- The question put to the records, the answer, and how the records were read. -->
<script lang="ts">
  import FileButton from "../../ui/FileButton.svelte";
  import { capitalised } from "../../ui/format";
  import WholeField from "../../ui/WholeField.svelte";
  import Downloads from "../job/Downloads.svelte";
  import Faults from "../job/Faults.svelte";
  import Frame from "../job/Frame.svelte";
  import { isUnderWay } from "../job/job";
  import Underway from "../job/Underway.svelte";
  import Advice from "../records/Advice.svelte";
  import { dropping, ENDINGS } from "../records/choosing";
  import { setRecords } from "../records/context";
  import ExportCard from "../records/ExportCard.svelte";
  import type { Link } from "../records/flags";
  import { dispatch, store } from "../store.svelte";
  import type { OutlookBy } from "../wire";
  import Answer from "./Answer.svelte";
  import Choice from "../../ui/Choice.svelte";
  import type { Question } from "./model";
  import { tell } from "./tell";

  const PERIODS: OutlookBy[] = ["day", "week", "month"];

  const model = $derived(store.model.outlook);
  const { exports, job, result, properties, property, by, ahead } = $derived(model);
  const isAnswered = $derived(result !== null && job?.result === result);
  const isCurrent = $derived(isAnswered && !model.isTakingIn);
  const isCutShort = $derived(!isAnswered && !isUnderWay(job) && !job?.faults.length);
  const periods = $derived(
    PERIODS.map((value) => ({
      value,
      label: capitalised(value),
      disabled: value !== by && result?.tooShort.includes(value),
    })),
  );

  const ask = (question: Partial<Question>): void => tell({ type: "ask", question });
  const replace = (...files: File[]): void => tell({ type: "choose", files, replaces: true });
  const ondrag = dropping((files) => replace(...files));

  function build(): void {
    const chosen = exports.map((it) => ({ ...it, hints: { ...it.hints, property } }));
    dispatch({ type: "fit", message: { type: "build-from", exports: chosen } });
  }

  function follow({ flag, value }: Link): boolean {
    const period = PERIODS.find((it) => it === value);
    if (flag === "by" && period) ask({ by: period });
    if (flag === "ahead" && Number(value)) ask({ ahead: { ...ahead, [by]: Number(value) } });
    const control = document.querySelector<HTMLElement>(
      `[data-flag=${flag}] :is(select, input, [aria-pressed=true])`,
    );
    control?.focus();
    return control !== null;
  }

  setRecords({ exports: () => exports, tell, follow });
</script>

<svelte:window ondragover={ondrag} ondrop={ondrag} />

{#snippet sentence(text: string)}<Advice {text} />{/snippet}

<Frame label="Outlook" {job}>
  {#snippet bar()}
    {#if properties.length > 1}
      <label data-flag="property">
        <span class="muted">Property</span>
        <select
          value={property ?? ""}
          onchange={(event) => ask({ property: event.currentTarget.value })}
        >
          <option value="" hidden>Choose…</option>
          {#each properties as name (name)}<option value={name}>{name}</option>{/each}
        </select>
      </label>
    {/if}
    <div data-flag="by">
      <Choice label="Forecast by" options={periods} chosen={by} onchoose={(by) => ask({ by })} />
    </div>
    <div data-flag="ahead">
      <WholeField
        label="{capitalised(by)}s ahead"
        value={String(ahead[by])}
        min={1}
        max={999}
        digits={3}
        onchange={(count) => ask({ ahead: { ...ahead, [by]: Number(count) } })}
      />
    </div>
    {#if job && isUnderWay(job)}
      <Underway {job} oncancel={() => tell({ type: "cancel" })} />
    {:else if job && isCurrent && result?.view}
      <div class="tools"><Downloads reports={job.reports} onorder={tell} /></div>
    {/if}
  {/snippet}

  <div class="notices" role="status">
    {#if model.isExample}
      <p class="notice">These records are made up, to show what an outlook looks like.</p>
    {/if}
    {#if isCutShort}
      <p class="notice">
        {job?.state === "lost" ? "The connection was lost" : "Cancelled"} before there was a result.
        {#if result?.view}The outlook below is out of date.{/if}
        <button onclick={() => ask({})}>Try again</button>
      </p>
    {/if}
    <Faults faults={[...(job?.faults ?? []), ...(job?.result?.faults ?? [])]} {sentence} />
  </div>

  {#if isCurrent && (result?.view || property !== null || properties.length < 2)}
    <section class="card onward" aria-label="Build">
      <p>
        <strong>What if you changed something?</strong>
        <span class="muted">
          Build a simulated floor from these records, and forecast it by day, game and machine.
        </span>
      </p>
      <button class="primary" onclick={build}>Build my casino</button>
    </section>
  {/if}

  {#if result?.view}
    <Answer view={result.view} viewing={model} isStale={!isCurrent} />
  {:else if property === null && properties.length > 1}
    <section class="card panel" aria-labelledby="which">
      <h1 id="which">Which property?</h1>
      <p class="muted">These records hold {properties.length}. Choose the one to forecast.</p>
      <Choice
        label="Properties"
        options={properties.map((value) => ({ value, label: value }))}
        chosen=""
        onchoose={(property) => ask({ property })}
      />
    </section>
  {/if}

  <div class="heading">
    <h1>Records</h1>
    <FileButton label="Choose other files…" accept={ENDINGS} multiple onchoose={replace} />
    {#if !model.isExample}
      <FileButton
        label="Add files…"
        accept={ENDINGS}
        multiple
        onchoose={(...files) => tell({ type: "choose", files, replaces: false })}
      />
    {/if}
  </div>
  {#each exports as file (file.id)}<ExportCard {file} isForOutlook />{/each}
</Frame>

<style>
  label,
  .heading {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }

  .onward {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 16px;
    padding-block: 10px;
  }

  select {
    max-width: 260px;
  }

  .heading {
    flex-wrap: wrap;
    margin-top: 8px;
  }

  .heading h1 {
    margin-right: auto;
  }
</style>
