<!-- How the match came out, and what can follow it. -->
<script lang="ts">
  import { sideName } from "../names";
  import { linkTo } from "../routes";
  import { tellMatch } from "../store.svelte";
  import type { MatchResult, Snapshot } from "../wire";

  interface Props {
    snapshot: Snapshot;
    result: MatchResult;
    names: string[];
  }

  const { snapshot, result, names }: Props = $props();

  const { seat, view, rematch } = $derived(snapshot);
  const sides = $derived("teams" in view ? view.teams : names.map((_, index) => [index]));
  const placeOf = ([first = 0]: number[]): number => (result.places[first] ?? 0) + 1;
  const verdict = $derived.by(() => {
    if (result.is_draw) return "A draw";
    if (seat !== null && result.winners.includes(seat)) return "You win";
    return `${sideName(result.winners, names)} ${result.winners.length > 1 ? "win" : "wins"}`;
  });

  function present(panel: HTMLElement): void {
    panel.focus();
  }
</script>

<section class="card sheet" aria-label="Result" tabindex="-1" {@attach present}>
  <h2>{verdict}</h2>
  {#if result.forfeited !== null}
    <p>{result.forfeited === seat ? "You" : names[result.forfeited]} forfeited the match.</p>
  {/if}
  <table>
    <thead>
      <tr>
        <th>Place</th><th>Side</th>
        <th class="number">{snapshot.kind === "cards" ? "Score" : "Ships sunk"}</th>
      </tr>
    </thead>
    <tbody>
      {#each sides.toSorted((a, b) => placeOf(a) - placeOf(b)) as side (side[0])}
        <tr class={{ first: placeOf(side) === 1 }}>
          <td>{placeOf(side)}</td>
          <td>{sideName(side, names)}</td>
          <td class="number">{result.scores[side[0] ?? 0]}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div>
    {#if seat !== null}
      <button class="primary" onclick={() => tellMatch({ type: "rematch" })}>
        {rematch ? "Join the rematch" : "Rematch"}
      </button>
    {:else if rematch}
      <a href={linkTo({ id: rematch.id, invite: null })}>Watch the rematch</a>
    {/if}
    <button onclick={() => tellMatch({ type: "replay", seat })}>Step through</button>
  </div>
</section>

<style>
  section.sheet {
    margin-block: 0;
    outline: 0;
  }

  h2 {
    font-size: 22px;
  }

  h2,
  p {
    text-align: center;
  }

  td:first-child,
  th {
    white-space: nowrap;
  }

  .first {
    background: var(--accent-wash);
    font-weight: 600;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 10px;
  }
</style>
