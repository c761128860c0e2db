<!-- The keys to vary with their values, and a search for more. -->
<script lang="ts">
  import { tick } from "svelte";
  import { fixed } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import { CROSS } from "../../ui/icons";
  import type { View } from "../wire";
  import { type Key, keySearch, typed } from "./keys";
  import type { Model } from "./model";

  const MOST_OFFERED = 60;

  interface Props extends Pick<Model, "axes" | "query"> {
    view: View;
    onset: (fields: Partial<Pick<Model, "axes" | "query">>) => void;
  }

  const { view, axes, query, onset }: Props = $props();

  const matching = $derived(keySearch(view.filled));
  const found = $derived(matching(query).filter(({ key }) => !axes.some(([it]) => it === key)));

  async function add({ key, value }: Key): Promise<void> {
    onset({ axes: [...axes, [key, typed(value)]], query: "" });
    await tick();
    document.getElementById(`values-${axes.length - 1}`)?.focus();
  }

  function addFirst(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    // The key press would otherwise go on to the new field, and start the sweep from there.
    event.preventDefault();
    if (query && found[0]) void add(found[0]);
  }
</script>

<section class="card panel" aria-label="Keys to vary">
  <h2>What to vary</h2>
  {#each axes as [key, values], place (key)}
    <div class="axis">
      <label for="values-{place}"><code>{key}</code></label>
      <input
        id="values-{place}"
        form="job"
        required
        autocomplete="off"
        spellcheck="false"
        value={values}
        onkeydown={(event) => event.key === "Enter" && event.repeat && event.preventDefault()}
        oninput={(event) => onset({ axes: axes.with(place, [key, event.currentTarget.value]) })}
      />
      <button
        class="quiet"
        aria-label="Remove {key}"
        onclick={() => onset({ axes: axes.toSpliced(place, 1) })}
      >
        <Icon path={CROSS} />
      </button>
    </div>
  {/each}
  {#if axes.length > 0}
    <p class="muted">
      Put commas between the values, as in <code>5, 10, 25</code>, and none inside a number. Every
      combination is tried.
    </p>
  {/if}
  <input
    type="search"
    aria-label="Find a key"
    placeholder="Find {axes.length > 0 ? 'another' : 'a'} key, such as minimum bet"
    value={query}
    oninput={(event) => onset({ query: event.currentTarget.value })}
    onkeydown={addFirst}
  />
  {#if query || axes.length === 0}
    <ul aria-label="Keys">
      {#each found.slice(0, MOST_OFFERED) as key (key.key)}
        <li>
          <button class="quiet" onclick={() => add(key)}>
            <code>{key.key}</code>
            <span>{key.label}</span>
            <span class="muted">{typed(key.value)}</span>
          </button>
        </li>
      {:else}
        <li class="muted">
          No key matches. One with no value yet must first be given one on Tune.
        </li>
      {/each}
      {#if found.length > MOST_OFFERED}
        <li class="muted">
          And {fixed(found.length - MOST_OFFERED)} more: type to narrow them down.
        </li>
      {/if}
    </ul>
  {/if}
</section>

<style>
  .axis {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr) auto;
    align-items: center;
    gap: 10px;
    overflow-wrap: anywhere;
  }

  p {
    font-size: 13px;
  }

  ul {
    max-height: 240px;
    margin: 0;
    padding: 3px;
    overflow-y: auto;
    list-style: none;
  }

  li button {
    display: grid;
    grid-template-columns: 2fr 1fr 1fr;
    width: 100%;
    font-weight: 400;
    text-align: left;
  }

  li button > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  @media (width < 520px) {
    .axis label,
    li code {
      grid-column: 1 / -1;
    }

    .axis,
    li button {
      grid-template-columns: minmax(0, 1fr) auto;
      row-gap: 2px;
    }
  }
</style>
