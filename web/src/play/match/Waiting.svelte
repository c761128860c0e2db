<!-- Before a match begins: who has come, and how to ask the rest. -->
<script lang="ts">
  import { several } from "../../ui/format";
  import { seatNames } from "../names";
  import NameField from "../shell/NameField.svelte";
  import { dispatch, store } from "../store.svelte";
  import type { Snapshot } from "../wire";
  import Leave from "./Leave.svelte";
  import type { Model } from "./model";
  import { sitDown } from "./seat";
  import Share from "./Share.svelte";

  const LOOPBACK = /\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/;

  const { match, snapshot }: { match: Model; snapshot: Snapshot } = $props();

  const names = $derived(seatNames(snapshot.seats));
  const missing = $derived(snapshot.seats.filter(({ joined }) => !joined).length);
  const isLoopback = $derived(LOOPBACK.test(store.model.publicOrigin ?? ""));

  function sit(event: SubmitEvent): void {
    event.preventDefault();
    sitDown(match.id)(dispatch);
  }
</script>

<section class="card sheet">
  <h2 role="status">Waiting for {several(missing, "more player")}</h2>
  <ol aria-label="Seats">
    {#each snapshot.seats as { joined }, seat (seat)}
      <li class={{ muted: !joined }}>
        <bdi>{joined ? names[seat] : "A free seat"}</bdi>
        {#if seat === snapshot.seat}<span class="muted">(you)</span>{/if}
      </li>
    {/each}
  </ol>
  {#if snapshot.seat === null && match.invite !== null}
    <form onsubmit={sit}>
      <NameField />
      <button class="primary" disabled={match.place !== null}>Take a seat</button>
    </form>
  {:else}
    {#if match.invite !== null}<Share label="Link for players" route={match} />{/if}
    <Share label="Link for watchers" route={{ id: match.id, invite: null }} />
    {#if isLoopback && snapshot.seat !== null}
      <p class="muted">
        These links work only on this computer: try one in a private window. For friends elsewhere,
        start the server with <code>--host</code> and <code>--public-url</code>.
      </p>
    {/if}
    {#if snapshot.seat !== null}<div><Leave way="cancel" /></div>{/if}
  {/if}
</section>

<style>
  h2 {
    font-size: 20px;
  }

  ol {
    margin: 0;
    padding-left: 22px;
    line-height: 2;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 8px;
  }
</style>
