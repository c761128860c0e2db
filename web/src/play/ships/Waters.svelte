<!-- One seat's board, and how its fleet fares. -->
<script lang="ts">
  import { capitalised } from "../../ui/format";
  import { play } from "../match/scene";
  import Berth from "./Berth.svelte";
  import { placementsOn, spell } from "./fleet";
  import Grid from "./Grid.svelte";
  import Hull from "./Hull.svelte";
  import type { SeaScene } from "./scene";
  import type { Battleship } from "../wire";

  const { scene, seat }: { scene: SeaScene; seat: number } = $props();

  const board = $derived(scene.view.boards[seat] ?? { is_ready: false, ships: [], shots: [] });
  const isOwn = $derived(scene.isLive && seat === scene.seat);
  const title = $derived(isOwn ? "Your waters" : `${scene.names[seat]}’s waters`);
  const ships = $derived(placementsOn(board));
  const sunk = $derived(board.ships.filter((it) => it.is_sunk).map((it) => it.ship));

  const aimedHere = (moves: Battleship.Move[]): string[] =>
    moves.flatMap((move) => ("shoot" in move && !isOwn ? move.shoot : []));
</script>

<section>
  <h2>{title}</h2>
  <Grid
    label={title}
    size={scene.view.size}
    {ships}
    shots={board.shots}
    open={aimedHere(scene.moves)}
    marked={aimedHere([...scene.pending, ...scene.hint])[0]}
    onpick={(square) => play({ shoot: spell(square) })}
  >
    {#each ships as ship (ship.name)}
      <Berth {ship}>
        <div class={["ship", { sunk: sunk.includes(ship.name) }]}><Hull {...ship} /></div>
      </Berth>
    {/each}
  </Grid>
  <ul aria-label="Fleet">
    {#each scene.view.fleet as { name, length } (name)}
      <li class={{ sunk: sunk.includes(name) }}>
        {capitalised(name)}
        <span class="muted">{length}</span>
        {#if sunk.includes(name)}<span class="for-screen-readers">, sunk</span>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    overflow-wrap: anywhere;
  }

  h2 {
    grid-column: 1 / -1;
    padding-left: 18px;
  }

  .ship {
    height: 100%;
  }

  .ship.sunk {
    opacity: 0.75;
    --hull: #6d5450;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin: 2px 0 0;
    padding: 0 0 0 18px;
    font-size: 12px;
    list-style: none;
  }

  li {
    padding: 1px 7px;
    border: 1px solid var(--line);
    border-radius: 99px;
    background: var(--surface);
  }

  li.sunk {
    border-color: transparent;
    background: var(--danger-wash);
    color: var(--danger);
    text-decoration: line-through;
  }
</style>
