<script lang="ts">
  import Bar from "../../ui/Bar.svelte";
  import { fixed, timeOfDay, wallClock } from "../../ui/format";
  import Prose from "../../ui/Prose.svelte";
  import type { Cast, CustomerCard } from "../wire";
  import Facts from "./Facts.svelte";
  import ProfileName from "./ProfileName.svelte";

  const { cast, card }: { cast: Cast; card: CustomerCard } = $props();

  const moods = $derived({ Boredom: card.boredom, Frustration: card.frustration });

  function time(seconds: number, withSeconds = false): string {
    return timeOfDay(wallClock(cast.start, seconds), withSeconds);
  }

  function gain(amount: number): string {
    return `${amount > 0 ? "+" : ""}${fixed(amount, 2)}`;
  }
</script>

<section aria-label="Customer">
  <div>
    <header>
      <h2>Customer {card.number}</h2>
      <ProfileName {cast} profile={card.profile} />
    </header>
    <p>{card.doing}</p>
  </div>
  <Facts
    facts={{
      Bankroll: fixed(card.bankroll, 2),
      Brought: fixed(card.brought, 2),
      Arrived: time(card.arrived),
      "Means to leave by": time(card.until),
      Favourite: card.favourite,
      Strategy: card.strategy,
      "Bet or skill": card.bet,
    }}
  />
  <div class="moods">
    {#each Object.entries(moods) as [name, level] (name)}
      <span class="muted">{name}</span>
      <Bar share={level / 100} role="meter" aria-label={name} aria-valuenow={Math.round(level)} />
      <span class="number">{fixed(level)}</span>
    {/each}
  </div>
  <div>
    <h3>Last decision{card.decided === null ? "" : `, at ${time(card.decided)}`}</h3>
    <p><Prose text={card.decision ?? "None yet."} /></p>
  </div>
  <div>
    <h3>Recent bets</h3>
    {#if card.recentBets.length > 0}
      <table aria-label="Recent bets">
        <thead>
          <tr>
            <th scope="col">Time</th>
            <th scope="col">Unit</th>
            <th scope="col" class="number">Stake</th>
            <th scope="col" class="number">Result</th>
          </tr>
        </thead>
        <tbody>
          {#each card.recentBets as { seconds, unit, stake, net }, index (index)}
            <tr>
              <td>{time(seconds, true)}</td>
              <td class="unit" title={unit}>{unit}</td>
              <td class="number">{fixed(stake, 2)}</td>
              <td class={["number", { won: net > 0 }]}>{gain(net)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p>None yet.</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  .moods {
    display: grid;
    grid-template-columns: auto 1fr 3ch;
    align-items: center;
    gap: 2px 10px;
    white-space: nowrap;
  }

  th,
  td {
    padding: 2px 3px;
    font-size: 12px;
    white-space: nowrap;
  }

  .unit {
    max-width: 90px;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .won {
    color: var(--accent);
    font-weight: 600;
  }
</style>
