<script lang="ts">
  import { fixed, percent } from "../../ui/format";
  import type { Cast, UnitCard } from "../wire";
  import Facts from "./Facts.svelte";
  import ProfileName from "./ProfileName.svelte";
  import { tell } from "./tell";

  const { cast, card }: { cast: Cast; card: UnitCard } = $props();
</script>

<section aria-label="Unit">
  <div>
    <h2>{card.id}</h2>
    <p>{card.game}, {card.isOpen ? `minimum ${fixed(card.minimum, 2)}` : "closed"}</p>
  </div>
  <Facts
    facts={{
      Win: fixed(card.takings.win, 2),
      Theo: fixed(card.takings.theo, 2),
      Handle: fixed(card.takings.handle, 2),
      Drop: fixed(card.takings.drop, 2),
      Hold: percent(card.hold, 1),
      "Seats used": percent(card.occupancy),
      Rounds: fixed(card.rounds),
      Bets: fixed(card.takings.bets),
      "Bets won": percent(card.shareWon),
      "Mean stake": fixed(card.meanStake, 2),
    }}
  />
  <div>
    <h3>Players: {card.players.length} of {card.seats}</h3>
    {#each card.players as { number, profile, strategy, bankroll } (number)}
      <button
        class="quiet"
        title="Customer {number}"
        onclick={() => tell({ type: "select", selection: { type: "customer", number } })}
      >
        <ProfileName {cast} {profile} />
        <span class="muted">{strategy}</span>
        <span class="number">{fixed(bankroll, 2)}</span>
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 10px;
  }

  button.quiet {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 70px;
    width: 100%;
    min-height: 26px;
    padding: 0;
    overflow: hidden;
    font-weight: 400;
    text-align: left;
  }
</style>
