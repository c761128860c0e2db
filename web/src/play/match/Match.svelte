<script lang="ts">
  import Prose from "../../ui/Prose.svelte";
  import { linkTo, LOBBY } from "../routes";
  import { placeBefore } from "../storage";
  import type { Model } from "./model";
  import Table from "./Table.svelte";
  import Waiting from "./Waiting.svelte";

  const { match }: { match: Model } = $props();

  const hasUnsent = $derived(Boolean(match.place?.outbox.length));
  const isRewinding = $derived(match.replay?.isPlaying && !match.replay.shown);

  /** The focus goes on to the next card, which a key that is still down would play too. */
  function ignoreHeldEnter(event: KeyboardEvent): void {
    if (event.repeat && event.key === "Enter" && !match.replay) event.preventDefault();
  }
</script>

<svelte:window onkeydown={ignoreHeldEnter} />

<div class="match">
  {#if match.gone}
    {const before = $derived(placeBefore(match.id))}
    <section class="card sheet">
      <h2 role="alert"><Prose text={match.gone.message} /></h2>
      <p class="muted">
        {match.shown || before ? "It was" : "Check the link. The match may have been"} cancelled, or removed
        after waiting too long for its players.
      </p>
      {#if before}
        <a href={linkTo({ id: before.id, invite: null })}>Back to the last match, to ask again</a>
      {/if}
      <a href={linkTo(LOBBY)}>Start another</a>
    </section>
  {:else if !match.shown || isRewinding}
    <p class="muted sheet">Finding the table…</p>
  {:else if match.shown.phase === "waiting"}
    <Waiting {match} snapshot={match.shown} />
  {:else}
    <Table {match} snapshot={match.shown} />
  {/if}
</div>
<div class="toast" role="alert">
  {#if !match.isConnected && !match.gone}
    <p class="notice">
      The connection is lost. {hasUnsent ? "Your move is kept. " : ""}Trying again…
    </p>
  {:else if match.isHeld && hasUnsent}
    <p class="notice">The server cannot take your move just now. It is kept. Trying again…</p>
  {:else if match.isHeld}
    <p class="notice">The server cannot seat you just now. Trying again…</p>
  {:else if match.notice}
    <p class="notice"><Prose text={match.notice} /></p>
  {/if}
</div>

<style>
  .match {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  .toast {
    position: fixed;
    inset: 6px 8px auto;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  .notice {
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
</style>
