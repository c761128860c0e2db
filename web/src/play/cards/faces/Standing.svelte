<!-- An Italian court card's figure: at full length about the origin, holding up its suit. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { type Figure, INK, type Suit } from "./deck";
  import Emblem from "./Emblem.svelte";
  import Head from "./Head.svelte";

  const { figure, suit }: { figure: Figure; suit: Suit } = $props();

  const isLong = $derived(suit.emblem === "swords" || suit.emblem === "batons");
  const HORSE = "#efe7da";
</script>

{#snippet limb(path: string, colour: string, width: number)}
  <path d={path} fill="none" stroke-width={width + 1.5} />
  <path d={path} fill="none" stroke={colour} stroke-width={width} />
{/snippet}

<ellipse cx="-5" cy="58" rx="31" ry="5" fill="#cfe0b4" stroke="none" />
{#if figure === "knight"}
  {@render limb("M17 14Q27 16 24 36", INK.hair, 4)}
  {@render limb("M7 26L10 41 6 55M-17 24L-31 30-29 41", HORSE, 4)}
  {@render limb("M14 24L19 41 17 56M-14 26L-15 56", HORSE, 4.5)}
  <path d="M-27-17Q-12-14-9 8L-18 8Z" fill={INK.hair} />
  <path
    d="M-28-21L-25-15Q-17-10-13 8H10C24 8 24 31 10 31H-13Q-27 28-27 3L-35 7Q-41 6-39 0L-30-14Z"
    fill={HORSE}
  />
  <path d="M-38-2L-33 5M-35 2Q-22 10-12-2" fill="none" stroke={INK.red} stroke-width="1.1" />
  <circle cx="-30" cy="-7" r="1" fill={INK.black} stroke="none" />
  <path d="M-18 55H-12V58.5H-19ZM14 55H20V58.5H13Z" fill={INK.black} />
  <path d="M-11 7H11V24Q0 30-11 24Z" fill={suit.trim} />
  {@render limb("M0 6L-5 19-2 33H-6", INK.steel, 5)}
{:else if figure === "knave"}
  {@render limb("M-8 16L-10 54", suit.trim, 6)}
  {@render limb("M3 16L5 54", INK.paper, 6)}
  <path d="M-14 46H-6V58H-21Q-20 55-14 53ZM9 46H1V58H16Q15 55 9 53Z" fill={INK.hair} />
  <path d="M-10 2H6L12 23Q-2 28-16 23Z" fill={suit.robe} />
  <path d="M-14.5 20Q-2 25 10.5 20" fill="none" stroke={INK.paper} stroke-width="1.5" />
{:else}
  <path d="M-13-22H9Q21 15 21 56H-27Q-27 15-13-22Z" fill={suit.trim} />
  <path d="M-10 2H6L14 57Q-2 61-18 57Z" fill={suit.robe} />
  <path d="M-5 4H1L3 59H-7Z" fill={INK.paper} />
  <path d="M-2 10V56" stroke-width="1.4" stroke-dasharray="1.2 5" />
{/if}

{@render limb("M-12-18L-19-6-12 1", suit.robe, 5.5)}
{@render limb("M8-18L17-8 25-17", suit.robe, 5.5)}
<path d="M-13-22Q-2-26 9-22L6 6H-10Z" fill={figure === "knight" ? INK.steel : suit.robe} />
<path d="M-10.5 1H6.5V6H-10.5Z" fill={suit.emblem === "coins" ? INK.hair : INK.gold} />
<path d="M-13-22Q-2-8 9-22L2-25H-6Z" fill={figure === "knight" ? suit.trim : INK.paper} />
<g transform="translate(-2 -35)"><Head {figure} {suit} /></g>
<Emblem {suit} x={isLong ? 26 : 27} y={isLong ? -38 : -34} scale={isLong ? 2.7 : 1.4} />
<circle cx="26" cy="-18.5" r="3" fill={INK.skin} />
