<script lang="ts">
  import { sideName } from "../names";
  import { type CardScene, isUnscored, points, teamLetter } from "./scene";

  const { scene }: { scene: CardScene } = $props();

  const view = $derived(scene.view);
  const isScored = $derived(scene.phase === "over" && !isUnscored(view));
  const hasTotal = $derived(isScored || view.max_deals > 1);
  const length = $derived(
    view.target === null
      ? `Deal ${view.deal} of ${view.max_deals}`
      : `Deal ${view.deal}, playing to ${view.target}`,
  );
</script>

<section class="card" aria-label="Scores">
  <header>
    <h2>Scores</h2>
    {#if view.max_deals > 1 && view.deal > 0}<span class="muted">{length}</span>{/if}
  </header>
  <table>
    <thead>
      <tr>
        <th>Side</th>
        {#if !isScored}<th class="number">This deal</th>{/if}
        {#if hasTotal}<th class="number">Total</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each view.teams as side (side[0])}
        {const seat = $derived(side[0] ?? 0)}
        {const team = $derived(teamLetter(seat, view))}
        <tr class={{ own: side.includes(scene.seat ?? -1) }}>
          <td>
            {#if team}<span class="badge {team}">{team}</span>{/if}
            {sideName(side, scene.names)}
          </td>
          {#if !isScored}<td class="number">{points(view.deal_points[seat] ?? 0, view)}</td>{/if}
          {#if hasTotal}<td class="number">{view.scores[seat]}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if view.max_deals > 1 && view.deal_scores.length}
    <details>
      <summary>Deal by deal</summary>
      <ol>
        {#each view.deal_scores as scores, deal (deal)}
          <li>{view.teams.map(([seat = 0]) => scores[seat]).join(" · ")}</li>
        {/each}
      </ol>
    </details>
  {/if}
  <p class="muted">{view.about || (view.wins ? `The winner has the ${view.wins}.` : "")}</p>
</section>

<style>
  section {
    display: grid;
    gap: 8px;
  }

  header {
    display: flex;
    justify-content: space-between;
  }

  th,
  td {
    padding-inline: 0;
    overflow-wrap: anywhere;
  }

  .number {
    padding-left: 12px;
    white-space: nowrap;
  }

  .own {
    font-weight: 600;
  }

  ol {
    max-height: 140px;
    margin: 4px 0 0;
    overflow: auto;
    font-variant-numeric: tabular-nums;
  }

  p {
    font-size: 13px;
    overflow-wrap: anywhere;
  }
</style>
