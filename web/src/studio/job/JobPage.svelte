<!-- A page that starts a job: the bar that runs it, what went wrong, and then its own content. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../../ui/Icon.svelte";
  import { DOWNLOAD } from "../../ui/icons";
  import WholeField from "../../ui/WholeField.svelte";
  import Prose from "../../ui/Prose.svelte";
  import { store } from "../store.svelte";
  import { MAX_SEED } from "../watch/model";
  import type { Runs } from "../wire";
  import Faults from "./Faults.svelte";
  import { isUnderWay, type Job, type JobOrder, MAX_RUNS, REPORT_FORMATS } from "./job";
  import Underway from "./Underway.svelte";

  const REPORT_NAMES = { html: "Report (HTML)", xlsx: "Workbook (xlsx)" };

  interface Props {
    /** What the button that starts it says. */
    action: string;
    job: Job<unknown, unknown> | null;
    /** A job with no count of runs has only a seed. */
    runs: Partial<Runs> & Pick<Runs, "seed">;
    canStart?: boolean;
    /** Beside the button, while nothing is under way. */
    hint: string;
    /** Each that is not false is shown above all else. */
    notices: (string | false)[];
    onset: (runs: Partial<Runs>) => void;
    onstart: () => void;
    onorder: (order: JobOrder) => void;
    /** What can be done with a result, in place of the reports' buttons. */
    tools?: Snippet;
    /** Shows a sentence of a fault. */
    sentence?: Snippet<[string]>;
    children: Snippet;
  }

  const {
    action,
    job,
    runs,
    canStart = true,
    hint,
    notices,
    onset,
    onstart,
    onorder,
    tools,
    sentence,
    children,
  }: Props = $props();

  const isConnected = $derived(store.model.connection === "open");
  const isCutShort = $derived(
    job !== null && !isUnderWay(job) && !job.result && !job.faults.length,
  );

  let scroller: HTMLElement;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    scroller.scrollTo(0, 0);
    onstart();
  }
</script>

{#snippet prose(text: string)}<Prose {text} />{/snippet}

<div class="page" data-job={job?.state ?? "none"}>
  <form id="job" aria-label={action} {onsubmit}>
    {#if runs.count !== undefined}
      <WholeField
        label="Runs"
        value={String(runs.count)}
        min={1}
        max={MAX_RUNS}
        onchange={(count) => onset({ count: Number(count) })}
      />
    {/if}
    <WholeField
      label="Seed"
      value={runs.seed}
      max={MAX_SEED}
      onchange={(seed) => onset({ seed })}
    />
    <button class="primary" disabled={!canStart || isUnderWay(job) || !isConnected}>
      {action}
    </button>
    {#if job && isUnderWay(job)}
      <Underway {job} oncancel={() => onorder({ type: "cancel" })} />
    {:else}
      <span class="muted hint">{hint}</span>
      {#if job?.result && job.state === "finished"}
        <div class="tools">
          {#if tools}
            {@render tools()}
          {:else}
            {#each REPORT_FORMATS as format, place (format)}
              <button
                type="button"
                disabled={!job.reports[place]}
                onclick={() => onorder({ type: "download", format })}
              >
                <Icon path={DOWNLOAD} size={16} />{REPORT_NAMES[format]}
              </button>
            {/each}
          {/if}
        </div>
      {/if}
    {/if}
  </form>

  <div class="scroller" bind:this={scroller}>
    <div class="content">
      <div class="notices" role="status">
        {#each notices.filter(Boolean) as notice (notice)}<p class="notice">{notice}</p>{/each}
        {#if isCutShort}
          <p class="notice">
            {job?.state === "lost" ? "The connection was lost" : "Cancelled"} before there was a result.
          </p>
        {/if}
        <Faults faults={job?.faults ?? []} sentence={sentence ?? prose} />
      </div>
      {@render children()}
    </div>
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  form {
    display: flex;
    align-items: center;
    gap: 16px;
    padding: 10px max(20px, 50% - 600px);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .hint {
    font-size: 13px;
    line-height: 15px;
  }

  .tools {
    display: flex;
    gap: 6px;
    margin-left: auto;
  }

  .scroller {
    position: relative;
    overflow-y: auto;
  }

  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    max-width: 1240px;
    margin: 0 auto;
    padding: 4px 20px 28px;
  }

  .notices :global(.notice) {
    margin-top: 12px;
  }

  .content :global {
    h1 {
      font-size: 18px;
      overflow-wrap: anywhere;
    }

    .pair {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 14px;
    }

    .panel {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 8px;
      overflow-x: auto;
    }

    .panel :is(p, li) {
      overflow-wrap: anywhere;
    }
  }

  @media (width < 900px) {
    form {
      flex-wrap: wrap;
      gap: 8px 12px;
    }

    .tools {
      margin-left: 0;
    }

    .content :global(.pair) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
