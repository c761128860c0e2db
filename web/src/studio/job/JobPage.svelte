<!-- A page that starts a job: the bar that runs it, what went wrong, and then its own content. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import WholeField from "../../ui/WholeField.svelte";
  import Prose from "../../ui/Prose.svelte";
  import { store } from "../store.svelte";
  import { MAX_SEED } from "../watch/model";
  import type { Runs } from "../wire";
  import Downloads from "./Downloads.svelte";
  import Faults from "./Faults.svelte";
  import Frame from "./Frame.svelte";
  import { isUnderWay, type Job, type JobOrder, MAX_RUNS } from "./job";
  import Underway from "./Underway.svelte";

  interface Props {
    /** What the button that starts it says. */
    action: string;
    job: Job<unknown, unknown> | null;
    /** A job with no count of runs has only a seed. */
    runs: Partial<Runs> & Pick<Runs, "seed">;
    canStart?: boolean;
    /** A stale result cannot be handed on. */
    isStale?: boolean;
    /** Beside the button, while nothing is under way. */
    hint: string;
    /** Each that is not false is shown above all else. */
    notices?: (string | false)[];
    onset: (runs: Partial<Runs>) => void;
    onstart: () => void;
    onorder: (order: JobOrder) => void;
    /** What else can be done with a result. */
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
    isStale = false,
    hint,
    notices = [],
    onset,
    onstart,
    onorder,
    tools,
    sentence,
    children,
  }: Props = $props();

  const isConnected = $derived(store.model.connection === "open");
  const setback = $derived.by(() => {
    if (!job || isUnderWay(job) || job.faults.length > 0) return undefined;
    return job.result ? job.setback : job.state;
  });
</script>

{#snippet prose(text: string)}<Prose {text} />{/snippet}

<Frame label={action} {job} onsubmit={onstart}>
  {#snippet bar()}
    {#if runs.count !== undefined}
      <WholeField
        label="Runs"
        value={String(runs.count ?? "")}
        placeholder="Auto"
        min={1}
        max={MAX_RUNS}
        onchange={(count) => onset({ count: count ? Number(count) : null })}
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
          <Downloads reports={isStale ? [] : job.reports} {onorder} />
          {@render tools?.()}
        </div>
      {/if}
    {/if}
  {/snippet}

  <div class="notices" role="status">
    {#each notices.filter((notice) => notice !== false) as text (text)}
      <p class="notice"><Prose {text} asGiven /></p>
    {/each}
    {#if setback}
      <p class="notice">
        {setback === "lost" ? "The connection was lost" : "Cancelled"} before there was a result.
      </p>
    {/if}
    <Faults faults={job?.faults ?? []} sentence={sentence ?? prose} />
    {#if job?.result && job.earlier && !isUnderWay(job)}
      <p>
        <button onclick={() => onorder({ type: "bring-back" })}>
          Bring back the result before
        </button>
      </p>
    {/if}
    {#if job?.setback}<p class="notice">The result below is from the run before.</p>{/if}
  </div>
  {@render children()}
</Frame>

<style>
  .hint {
    font-size: 13px;
    line-height: 15px;
  }
</style>
