<!-- A card's face, as wide as its parent's `--card-width`. -->
<script lang="ts">
  import Bust from "./Bust.svelte";
  import { type Deck, INK, readCard } from "./deck";
  import Emblem from "./Emblem.svelte";
  import { layOut } from "./pips";
  import Standing from "./Standing.svelte";

  const { card, deck }: { card: string; deck: Deck } = $props();

  const { rank, suit } = $derived(readCard(card, deck));
  const isItalian = $derived(suit.style === "italian");
  const isNamed = $derived(suit.style === "other");
</script>

<!-- Text is squeezed into `room` if it looks like overflowing. -->
{#snippet words(text: string, y: number, size: number, room: number)}
  {const isLong = $derived([...text].length * size * 0.62 > room)}
  <text {y} font-size={size} textLength={isLong ? room : null} lengthAdjust="spacingAndGlyphs">
    {text}
  </text>
{/snippet}

<svg viewBox="-50 -73 100 146" role="img" aria-label={card} fill={suit.ink}>
  {#if isItalian}
    <path
      d="M-24-68H40Q45-68 45-63V22M24 68H-40Q-45 68-45 63V-22"
      fill="none"
      stroke={suit.ink}
      stroke-opacity="0.45"
    />
  {/if}
  {#each [0, 180] as turn (turn)}
    <g transform="rotate({turn}) translate(-38 0)">
      {@render words(rank.index, -51, 21, 19)}
      <Emblem {suit} y={-38} scale={isItalian ? 0.8 : 0.72} />
    </g>
  {/each}
  <g transform={isNamed ? "translate(0 -5) scale(0.88)" : null}>
    {#if rank.figure}
      <g stroke={INK.black} stroke-width="0.75" stroke-linecap="round" stroke-linejoin="round">
        {#if isItalian}
          <g transform="translate(2 0)"><Standing figure={rank.figure} {suit} /></g>
        {:else}
          <Bust figure={rank.figure} {suit} />
        {/if}
      </g>
    {:else if rank.pips}
      <g data-pips>
        {#each layOut(rank.pips, suit) as pip, index (index)}<Emblem {suit} {...pip} />{/each}
      </g>
    {:else}
      <Emblem {suit} y={-14} scale={2.1} />
      {@render words(rank.name, 27, 18, 88)}
    {/if}
  </g>
  {#if isNamed}{@render words(suit.name, 66, 12, 54)}{/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--card-width);
    aspect-ratio: 100 / 146;
    border-radius: calc(var(--card-width) * 0.075);
    background: #fffdf7;
    box-shadow:
      0 0 0 1px rgb(0 0 0 / 22%),
      0 1px 4px rgb(0 0 0 / 25%);
    user-select: none;
  }

  text {
    font-family: "Iowan Old Style", "Palatino Linotype", "Times New Roman", serif;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
