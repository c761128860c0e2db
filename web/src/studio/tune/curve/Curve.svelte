<!-- A door's arrivals: a plot, simple forms for the shapes in it, and the whole formula. -->
<script lang="ts">
  import { editsOf } from "../../document/intent";
  import type { Change } from "../../document/model";
  import { editing, set } from "../edits";
  import { getShared, type Key, make } from "../form/context";
  import Entry from "../form/Entry.svelte";
  import type { Reading } from "../model";
  import { readNumber } from "../numbers";
  import { startsWith, textOf, type Value } from "../values";
  import Plot from "./Plot.svelte";
  import TermForm from "./TermForm.svelte";
  import { type CurveChange, newTerm, readTerms } from "./terms";

  const FIRST_RATE = 10;

  const { key, value }: { key: Key; value: Value } = $props();

  const shared = getShared();
  const { path, name } = $derived(key);
  const terms = $derived(readTerms(value, shared.view));

  /** The curve as it would be with what is being typed. */
  const typed = $derived.by(() => {
    const { reading } = shared.drafts.findLast((draft) => startsWith(draft.path, path)) ?? {};
    const edit =
      reading && "intent" in reading ? editsOf(reading.intent, shared.view)[0] : undefined;
    return edit?.op === "set" ? edit.value : value;
  });

  const adjust = (how: CurveChange): Change => editing({ type: "reshape", path, how });

  function readFormula(text: string): Reading {
    if (text.trim() === "") return { fault: "It needs a number or a formula." };
    return set(path, readNumber(text) ?? text.trim());
  }
</script>

<div class="curve">
  <Plot {path} curve={typed ?? 0} isApplied={typed === value} />
  {#each terms ?? [] as term, index (index)}
    <TermForm
      path={[...path, index]}
      name="{name} {index + 1}"
      {term}
      adjust={(how) => adjust({ term: index, ...how })}
      onremove={terms?.length === 1 ? undefined : () => make(adjust({ remove: index }))}
    />
  {/each}
  {#if terms}
    <button class="quiet" onclick={() => make(adjust({ add: newTerm("gaussian", FIRST_RATE) }))}>
      + Add a shape on top
    </button>
  {:else}
    <button class="quiet" onclick={() => make(set(path, FIRST_RATE))}>
      Start afresh with simple shapes
    </button>
  {/if}
  <Entry
    {path}
    name="{name} formula"
    kind="formula"
    prefix="Formula"
    text={textOf(value)}
    read={readFormula}
  />
  {#if shared.showsHelp}
    <p class="muted">
      A formula may also use <code>weekdays(…)</code> with seven factors from Monday,
      <code>clamp</code>, <code>min</code>, <code>max</code>, <code>sin</code>, <code>hour</code> and
      arithmetic.
    </p>
  {/if}
</div>

<style>
  .curve {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  button {
    justify-self: start;
    color: var(--accent);
  }

  p {
    font-size: 12px;
  }
</style>
