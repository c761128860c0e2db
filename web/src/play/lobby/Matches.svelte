<!-- This browser's unfinished matches, and the listed ones. -->
<script lang="ts">
  import { several } from "../../ui/format";
  import { gameTitle, listed, seatNames } from "../names";
  import { linkTo } from "../routes";
  import { store, tellLobby } from "../store.svelte";
  import type { Listed } from "../wire";
  import type { Model } from "./model";

  const REFRESH_MILLISECONDS = 5000;
  /** Rarer, since it takes a request for each match. */
  const REVIEW_MILLISECONDS = 20_000;

  const { lobby }: { lobby: Model } = $props();

  const games = $derived(store.model.games);
  const { after, next } = $derived(lobby.page);

  function repeat(type: "list" | "review", milliseconds: number): () => void {
    const ticks = setInterval(() => document.hidden || tellLobby({ type }), milliseconds);
    return () => clearInterval(ticks);
  }

  $effect(() => repeat("list", REFRESH_MILLISECONDS));
  $effect(() => repeat("review", REVIEW_MILLISECONDS));

  function describe({ seats, status }: Listed): string {
    const present = seatNames(seats).filter((_, seat) => seats[seat]?.joined);
    const free = several(seats.length - present.length, "free seat");
    const state = { waiting: free, playing: "playing", over: "over" }[status];
    return present.length ? `${listed(present)} · ${state}` : state;
  }
</script>

<div class="matches">
  {#if lobby.places.length}
    <h2>Your matches</h2>
    <ul class="card" aria-label="Your matches">
      {#each lobby.places as { id, game, keptAt } (id)}
        <li>
          <p>
            <b>{gameTitle(game, games)}</b>
            <span class="muted">
              {new Date(keptAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
            </span>
          </p>
          <a href={linkTo({ id, invite: null })}>Go back</a>
        </li>
      {/each}
    </ul>
  {/if}
  <h2>Listed matches</h2>
  {#if !lobby.isReachable}<p class="notice" role="alert">The list cannot be had just now.</p>{/if}
  <ul class="card" aria-label="Listed matches">
    {#each lobby.listed as match (match.id)}
      <li>
        <p><b>{gameTitle(match.game, games)}</b> <span class="muted">{describe(match)}</span></p>
        {#if match.status === "waiting"}<a href={linkTo({ id: match.id, invite: "" })}>Join</a>{/if}
        <a href={linkTo({ id: match.id, invite: null })}>Watch</a>
      </li>
    {:else}
      <li class="muted">None yet. List yours, and it appears here.</li>
    {/each}
  </ul>
  {#if after || next}
    <div>
      <button disabled={!after} onclick={() => tellLobby({ type: "list", after: null })}>
        Newest
      </button>
      <button disabled={!next} onclick={() => tellLobby({ type: "list", after: next })}>
        Older
      </button>
    </div>
  {/if}
</div>

<style>
  .matches {
    display: grid;
    align-content: start;
    gap: 10px;
  }

  ul {
    margin: 0 0 8px;
    padding-block: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 48px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  b {
    margin-right: 6px;
    font-weight: 600;
  }

  a {
    padding: 10px 6px;
    font-weight: 500;
  }
</style>
