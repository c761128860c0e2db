<!-- One pip of a suit. At a scale of 1 it reaches about 10 from its middle. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { INK, type Suit } from "./deck";
  import type { Pip } from "./pips";

  const { suit, x = 0, y = 0, scale = 1, turn = 0 }: { suit: Suit } & Partial<Pip> = $props();

  const PETALS = [0, 45, 90, 135, 180, 225, 270, 315];
  /** Small swords and batons are stouter, to stay legible. */
  const girth = $derived(scale < 1.5 ? 1.7 : scale < 4 ? 1.15 : 0.85);
</script>

<g
  class="pip"
  transform="translate({x} {y}) rotate({turn}) scale({scale})"
  stroke={suit.style === "italian" ? INK.black : "none"}
  stroke-width={Math.min(0.6, 0.85 / scale)}
  stroke-linejoin="round"
>
  {#if suit.emblem === "coins"}
    <circle r="9.6" fill={INK.gold} />
    <circle r="8.3" fill="none" stroke={INK.ochre} stroke-width="0.9" stroke-dasharray="0.8 1.37" />
    <circle r="6.9" fill="#fbe7a6" stroke={INK.ochre} />
    {#each PETALS as angle (angle)}
      <path
        d="M0-1.5Q2.3-4 0-6.3Q-2.3-4 0-1.5Z"
        transform="rotate({angle})"
        fill={angle % 90 ? INK.green : INK.red}
        stroke="none"
      />
    {/each}
    <circle r="1.8" fill={INK.gold} />
  {:else if suit.emblem === "cups"}
    <path d="M-1.2 1V5Q-1.6 7.6-5.5 8.4V10H5.5V8.4Q1.6 7.6 1.2 5V1Z" fill={INK.gold} />
    <ellipse cy="4" rx="2.5" ry="1.3" fill={INK.green} />
    <path d="M-7.5-8C-7.5-1-4.5 1.8 0 1.8S7.5-1 7.5-8Z" fill={INK.red} />
    <path d="M-3.6-3Q-3-.2-1.6 1.4M0-3V1.6M3.6-3Q3-.2 1.6 1.4" fill="none" stroke={INK.gold} />
    <path d="M-7.3-5.4H7.3L6.7-3H-6.7Z" fill={INK.gold} />
    <ellipse cy="-8.2" rx="7.8" ry="1.7" fill={INK.gold} />
    <ellipse cy="-8.2" rx="6" ry="0.8" fill="#7a1420" stroke="none" />
  {:else if suit.emblem === "swords"}
    <g transform="scale({girth} 1)">
      <path d="M0-10.5L1.2-8 1 4.6H-1L-1.2-8Z" fill={INK.steel} />
      <path d="M0-10.1L1.05-8 .85 4.6H0Z" fill="#6f9bcd" stroke="none" />
      <path d="M-.6 5.4H.6L.75 8.8H-.75Z" fill={INK.red} />
      <path d="M-3.2 3.8Q0 5 3.2 3.8L3 5.1Q0 6.4-3 5.1Z" fill={INK.gold} />
      <ellipse cy="9.4" rx="1.05" ry="0.95" fill={INK.gold} />
    </g>
  {:else if suit.emblem === "batons"}
    <g transform="scale({girth} 1)">
      <path
        d="M1.2-3.6Q1.6-6.4 3.9-6.8Q4-4 1.2-3.6ZM-.9 4.6Q-1.2 2.2-3.2 1.7Q-3.4 4.2-.9 4.6Z"
        fill="#5aa85c"
      />
      <path
        d="M-.8 9.6L-1.1-2-1.5-4.4-2.5-5.6-1.7-6.2C-2.4-11.4 2.3-11.4 1.8-7L1.2-1 1 2.4 1.8 1.9 2 2.8.9 4 .8 9.6Q0 10.6-.8 9.6Z"
        fill={INK.wood}
      />
      <path
        d="M-.5-8.6Q-.7-6 -.2-3.5"
        fill="none"
        stroke="#e9c48f"
        stroke-linecap="round"
        stroke-width="0.5"
      />
      <path d="M-.86 6.4H.86V8H-.84Z" fill={INK.green} />
    </g>
  {:else}
    <path d={suit.outline} fill={suit.ink} />
  {/if}
</g>
