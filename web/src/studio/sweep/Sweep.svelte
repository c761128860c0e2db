<script lang="ts">
  import { hasHeldEdits } from "../document/model";
  import Gaps from "../job/Gaps.svelte";
  import Intro from "../job/Intro.svelte";
  import JobPage from "../job/JobPage.svelte";
  import Result from "../job/Result.svelte";
  import StudyTable from "../job/StudyTable.svelte";
  import Verdict from "../job/Verdict.svelte";
  import { dispatch, store } from "../store.svelte";
  import { isSame } from "../tune/values";
  import type { View } from "../wire";
  import Axes from "./Axes.svelte";
  import type { Message } from "./model";

  const STALE =
    "This sweep is for another version of the scenario. Run it again to bring it up to date.";
  const OTHER_KEYS =
    "The keys or values have changed since this sweep. Run it again to rank the new ones.";
  const APPLIED = [
    "The scenario now has one of these options.",
    "The ranking still holds. Run the sweep again to measure the gain over the scenario as it is now.",
  ];

  const { view }: { view: View } = $props();

  const { runs, query, axes, job, ranking } = $derived(store.model.sweep);
  const result = $derived(job?.result);
  const isApplied = $derived(view.hash !== job?.basis);
  const stale = $derived.by(() => {
    if (!job || !result) return false;
    if (hasHeldEdits(store.model)) return STALE;
    // Applying one of its own options leaves the ranking true, but not the gain over the scenario.
    if (isApplied && !result.points.some(({ hash }) => hash === view.hash)) return STALE;
    return !isSame(job.request.axes, axes) && OTHER_KEYS;
  });

  const tell = (message: Message): void => dispatch({ type: "sweep", message });
  const set = (fields: Extract<Message, { type: "set" }>["fields"]): void =>
    tell({ type: "set", fields });
</script>

<JobPage
  action="Run sweep"
  {job}
  {runs}
  canStart={axes.length > 0}
  hint="Every option gets this many runs, with the same people."
  isStale={stale !== false || isApplied}
  onset={(fields) => set({ runs: { ...runs, ...fields } })}
  onstart={() => tell({ type: "start" })}
  onorder={tell}
>
  {#if !job}
    <Intro
      title="Which setting earns most?"
      text="Choose some keys and the values to try. A sweep ranks every combination by its expected profit once customers have settled, and then runs the best again on fresh seeds to see that it was not luck."
    />
  {/if}
  <Axes {view} {axes} {query} onset={set} />
  {#if result}
    <Result {stale}>
      <h1>{result.scope}</h1>
      {#if !stale}<Verdict sentences={isApplied ? APPLIED : result.verdict} />{/if}
      <section class="card panel">
        <h2>Settled profit, against the first</h2>
        <Gaps label="Options" gaps={result.points.map((point) => point.gap)}>
          {#snippet action(place)}
            {const point = $derived(result.points[place])}
            {#if point?.hash === view.hash}
              <span class="muted">In use</span>
            {:else if point}
              <button
                aria-label="Apply {point.gap.label}"
                onclick={() => tell({ type: "apply", point })}
              >
                Apply
              </button>
            {/if}
          {/snippet}
        </Gaps>
      </section>
      <section class="card panel">
        <h2>Ranking</h2>
        <StudyTable
          label="Ranking"
          table={result.ranking}
          arrangement={ranking}
          onarrange={(ranking) => set({ ranking })}
        />
      </section>
      {#if result.confirmation.rows.length > 0 && !isApplied}
        <section class="card panel">
          <h2>Confirmation</h2>
          <StudyTable label="Confirmation" table={result.confirmation} />
        </section>
      {/if}
      <p class="muted">{result.provenance}</p>
    </Result>
  {/if}
</JobPage>
