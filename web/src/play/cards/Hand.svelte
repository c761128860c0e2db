<!-- The viewer's cards, and the choices made with them: a play, a pass or trumps. -->
<script lang="ts">
  import { focusIfAdrift, moveFocus } from "../match/focus";
  import { play } from "../match/scene";
  import { capitalised, several } from "../../ui/format";
  import { store, tellMatch } from "../store.svelte";
  import Face from "./faces/Face.svelte";
  import SuitMark from "./faces/SuitMark.svelte";
  import { type CardScene, named } from "./scene";

  /** In pixels: the least of a card that a finger can pick out. */
  const NARROWEST_STRIP = 34;

  const { scene }: { scene: CardScene } = $props();

  let width = $state(0);
  let root: HTMLElement;

  const view = $derived(scene.view);
  const legal = $derived(scene.moves.map(named));
  const isPassing = $derived(scene.moves.some((move) => "pass" in move));
  const suits = $derived(scene.moves.filter((move) => "trump" in move));
  const isChoosingCard = $derived(legal.length > suits.length);
  const owed = $derived((view.pass?.cards ?? 0) - (view.pass?.given.length ?? 0));
  const picked = $derived(
    store.model.match?.place?.picked.filter((card) => isPassing && legal.includes(card)) ?? [],
  );
  const raised = $derived([...picked, ...scene.pending.map(named)]);
  const hinted = $derived(scene.hint.map(named));
  const received = $derived(view.tricks.length === 0 ? (view.pass?.received ?? []) : []);

  const cardWidth = $derived(width > 600 ? 104 : view.hand.length > 5 ? 74 : 92);
  const fit = $derived(Math.max(1, Math.floor((width - cardWidth) / NARROWEST_STRIP) + 1));
  const columns = $derived(Math.ceil(view.hand.length / Math.ceil(view.hand.length / fit)) || 1);
  const strip = $derived(Math.min(cardWidth + 8, (width - cardWidth) / Math.max(1, columns - 1)));

  $effect(() => {
    if (legal.length) focusIfAdrift(root.querySelector("[data-legal=true]"));
  });

  $effect(() => {
    if (hinted.length) root.querySelector<HTMLElement>(".hinted")?.focus();
  });

  function choose(card: string): void {
    if (!legal.includes(card)) return;
    if (!isPassing) return play({ play: card });
    const others = picked.filter((it) => it !== card);
    const next = picked.includes(card) ? others : [...others, card].slice(-owed);
    tellMatch({ type: "draft", draft: { picked: next } });
  }
</script>

<div class="own" bind:this={root} bind:clientWidth={width}>
  {#if suits.length}
    <div class="choices" role="toolbar" aria-label="Trumps" tabindex="-1" onkeydown={moveFocus}>
      {#each suits as move (move.trump)}
        <button
          data-legal="true"
          class={{ hinted: hinted.includes(move.trump) }}
          onclick={() => play(move)}
        >
          <SuitMark suit={move.trump} deck={view} />{capitalised(move.trump)}
        </button>
      {/each}
    </div>
  {/if}
  <div
    class="hand"
    role="toolbar"
    aria-label="Hand"
    tabindex="-1"
    onkeydown={moveFocus}
    style:--card-width="{cardWidth}px"
    style:--strip="{strip}px"
    style:--columns={columns}
  >
    {#each view.hand as card, place (card)}
      {const isLegal = $derived(isChoosingCard && legal.includes(card))}
      <button
        class={{
          barred: isChoosingCard && !isLegal,
          raised: raised.includes(card),
          hinted: hinted.includes(card),
        }}
        tabindex={place === 0 ? 0 : -1}
        data-legal={isLegal}
        aria-label={card}
        aria-disabled={!isLegal}
        aria-pressed={isPassing ? picked.includes(card) : null}
        onclick={() => choose(card)}
      >
        <span class="face">
          <Face {card} deck={view} />
          {#if received.includes(card)}<small>new</small>{/if}
        </span>
      </button>
    {/each}
  </div>
  {#if isPassing}
    <div class={["choices", { ready: picked.length === owed }]}>
      <button
        class="primary"
        disabled={picked.length !== owed}
        onclick={() => play(...picked.map((pass) => ({ pass })))}
      >
        Pass {several(owed, "card")}
      </button>
    </div>
  {/if}
</div>

<style>
  .own {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin-inline: 4px;
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }

  /* The clock is running, so on a short screen it must not have to be looked for. */
  .ready {
    position: sticky;
    bottom: 6px;
    pointer-events: none;
  }

  .choices button {
    pointer-events: auto;
    min-height: 42px;
  }

  .hand {
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--strip));
    grid-auto-rows: calc(var(--card-width) * 0.96);
    justify-content: center;
    padding: 18px calc(var(--card-width) - var(--strip)) calc(var(--card-width) * 0.5) 0;
  }

  /* A button is the part of its card that no other covers. */
  .hand button,
  .hand button:hover:enabled {
    position: relative;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    cursor: default;
  }

  .face {
    position: absolute;
    top: 0;
    left: 0;
    border-radius: calc(var(--card-width) * 0.075);
    transition: translate 0.12s;
  }

  [data-legal="true"] > .face {
    box-shadow: 0 0 0 3px var(--accent);
    translate: 0 -6px;
    cursor: pointer;
  }

  .barred .face {
    filter: brightness(0.74);
  }

  .hand .raised .face {
    box-shadow: 0 0 0 4px var(--lit);
    translate: 0 -20px;
  }

  .hand .hinted .face,
  .choices .hinted {
    outline: 4px dashed var(--hint);
  }

  .hand :focus-visible .face {
    outline: 3px solid var(--text);
    outline-offset: 3px;
  }

  small {
    position: absolute;
    top: 40%;
    left: 2px;
    padding: 0 3px;
    border-radius: 4px;
    background: var(--lit);
    color: #1f2430;
    font-size: 10px;
  }

  @media (hover: hover) {
    [data-legal="true"]:hover:not(.raised) > .face {
      translate: 0 -12px;
    }
  }
</style>
