<!-- A court figure's head, 20 across, with the middle of its face at the origin. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { type Figure, INK, type Suit } from "./deck";

  const { figure, suit }: { figure: Figure; suit: Suit } = $props();

  const hair = $derived(
    { king: "#e9e6df", queen: "#d98f2b", knight: INK.hair, knave: INK.hair }[figure],
  );
</script>

{#if figure === "queen"}
  <path d="M-8-7C-14 0-9 6-14 14Q-9 17-4 12H4Q9 17 14 14C9 6 14 0 8-7Z" fill={hair} />
{:else}
  <path d="M-8-7Q-11 0-11 6Q-8 10-4 7H4Q8 10 11 6Q11 0 8-7Z" fill={hair} />
{/if}
<path d="M-3 6V13Q0 15 3 13V6Z" fill={INK.skin} />
<path d="M-7.2-7V1C-7.2 11.5 7.2 11.5 7.2 1V-7Z" fill={INK.skin} />
<g stroke="none">
  <circle cx="-4.4" cy="2.6" r="1.6" fill="#f0a99a" />
  <circle cx="4.4" cy="2.6" r="1.6" fill="#f0a99a" />
  <circle cx="-3" cy="-0.8" r="0.95" fill={INK.black} />
  <circle cx="3" cy="-0.8" r="0.95" fill={INK.black} />
</g>
<path d="M-4.8-3Q-3-4-1.5-3.1M4.8-3Q3-4 1.5-3.1M.2-.6L.9 2.5H-.4" fill="none" stroke-width="0.5" />
{#if figure === "king"}
  <path d="M-7.2 2Q-8 12 0 17Q8 12 7.2 2Q5 6 0 3.8Q-5 6-7.2 2Z" fill={hair} />
{/if}
<path d="M-1.9 5.6Q0 7 1.9 5.6" fill="none" stroke={INK.red} stroke-width="1" />

{#if figure === "king"}
  <path d="M-8-14Q0-22 8-14V-7H-8Z" fill={INK.red} />
  <path d="M-8.5-6L-11.5-18-5-12 0-21 5-12 11.5-18 8.5-6Z" fill={INK.gold} />
  <path d="M-8.8-8.6H8.8V-5.4H-8.8Z" fill={INK.paper} />
  <circle cy="-12" r="1.5" fill={suit.trim} />
{:else if figure === "queen"}
  <path d="M-7.6 0Q-9-9 0-9T7.6 0Q5-5 0-6.4Q-5-5-7.6 0Z" fill={hair} />
  <path d="M-7-7.5L-9.5-15-4-12 0-18 4-12 9.5-15 7-7.5Q0-10-7-7.5Z" fill={INK.gold} />
  {#each [-9.5, 0, 9.5] as x (x)}
    <circle cx={x} cy={x ? -15.5 : -18.5} r="1.5" fill={INK.paper} />
  {/each}
{:else if figure === "knight"}
  <path d="M0-14C0-23 12-22 15-11Q9-17 0-14Z" fill={suit.trim} />
  <path d="M-9.5 3V-6C-9.5-18 9.5-18 9.5-6V3L6.8 1V-5H-6.8V1Z" fill={INK.steel} />
  <path d="M-9.5-8H9.5V-5H-9.5Z" fill={INK.gold} />
{:else}
  <path d="M3-11C4-20 12-22 17-20Q15-12 3-11Z" fill={INK.paper} />
  <path d="M-8-6C-17-9-9-16 0-15S14-9 8-6Z" fill={suit.trim} />
  <path d="M-8.4-7.8H8.4V-5H-8.4Z" fill={INK.gold} />
{/if}
