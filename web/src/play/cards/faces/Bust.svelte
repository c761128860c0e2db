<!-- A French court card's figure: the same from either end, about the origin. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { type Figure, INK, type Suit } from "./deck";
  import Emblem from "./Emblem.svelte";
  import Head from "./Head.svelte";

  const { figure, suit }: { figure: Figure; suit: Suit } = $props();
</script>

<rect x="-27" y="-63" width="54" height="126" rx="3" fill="#f9efd5" stroke={suit.ink} />
{#each [0, 180] as turn (turn)}
  <g transform="rotate({turn})">
    <path d="M-27 0V-10Q-24-21-6-25H6Q24-21 27-10V0Z" fill={suit.robe} />
    <path d="M-9-24H9L6 0H-6Z" fill={suit.trim} />
    <path
      d="M-20-17L-17 0M20-17L17 0"
      stroke={INK.gold}
      stroke-width="2"
      stroke-dasharray="0.1 3.6"
    />
    {#if figure === "king"}
      <path d="M-7-25L-16-22-11 0H-5ZM7-25L16-22 11 0H5Z" fill={INK.paper} />
      <path d="M-11-20L-8-2M11-20L8-2" stroke-width="1.3" stroke-dasharray="1.2 4" />
    {:else if figure === "queen"}
      <path d="M-12-23.5Q0-2 12-23.5L6-25H-6Z" fill={INK.gold} />
      <path d="M-8-24.5Q0-10 8-24.5Z" fill={INK.skin} />
    {:else}
      <path d="M-19-20L-13-23 17 0H7Z" fill={INK.gold} />
      <path d="M-11-24Q-9-17-4-19Q0-15 4-19Q9-17 11-24L4-27H-4Z" fill={INK.paper} />
    {/if}
    <g transform="translate(0 -36) scale(1.08)"><Head {figure} {suit} /></g>
    <Emblem {suit} x={-19.5} y={-30} scale={0.5} />
  </g>
{/each}
<path d="M-27-2.2H27V2.2H-27Z" fill={INK.gold} />
<circle r="8" fill={INK.paper} />
<Emblem {suit} scale={0.52} />
