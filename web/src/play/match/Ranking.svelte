<!-- How the match came out, and what can follow it. -->
<script lang="ts">
  import { isUnscored, points } from "../cards/scene";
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
    const { winners, is_draw: isShared } = result;
    if (winners.length === names.length) return "A draw";
    const isOwn = seat !== null && winners.includes(seat);
    const who = isOwn ? "You" : sideName(winners, names);
    if (isShared) return `${who} share first place`;
    return `${who} ${isOwn || winners.length > 1 ? "win" : "wins"}`;
  });
  /** The deal that a forfeit cut short, whose points are on the name plates but in no score. */
  const unfinished = $derived("teams" in view && isUnscored(view) ? view : null);
  const hasScores = $derived(!unfinished || unfinished.deal_scores.length > 0);

  function present(panel: HTMLElement): void {
    panel.focus();
  }
</script>

<section class="card sheet" aria-label="Result" tabindex="-1" {@attach present}>
  <h2>{verdict}</h2>
  {#if result.forfeited !== null}
    <p>
      {result.forfeited === seat ? "You" : names[result.forfeited]} forfeited the match.
      {#if unfinished}The unfinished deal does not count towards the places.{/if}
    </p>
  {/if}
  <table>
    <thead>
      <tr>
        <th>Place</th><th>Side</th>
        {#if hasScores}<th class="number">
            {snapshot.kind === "cards" ? "Score" : "Ships sunk"}
          </th>{/if}
        {#if unfinished}<th class="number">Unfinished deal</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each sides.toSorted((a, b) => placeOf(a) - placeOf(b)) as side (side[0])}
        <tr class={{ first: placeOf(side) === 1 }}>
          <td>{placeOf(side)}</td>
          <td>{sideName(side, names)}</td>
          {#if hasScores}<td class="number">{result.scores[side[0] ?? 0]}</td>{/if}
          {#if unfinished}<td class="number">
              {points(unfinished.deal_points[side[0] ?? 0] ?? 0, unfinished)}
            </td>{/if}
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
