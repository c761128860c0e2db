<!-- A suit's pip on a scrap of card, to go beside its name. -->
<script lang="ts">
  import { type Deck, readSuit } from "./deck";
  import Emblem from "./Emblem.svelte";

  const { suit, deck }: { suit: string; deck: Deck } = $props();
</script>

<svg viewBox="-14 -14 28 28" aria-hidden="true"><Emblem suit={readSuit(suit, deck)} /></svg>

<style>
  svg {
    flex: none;
    width: 28px;
    height: 28px;
    border-radius: 50%;
    background: #fffdf7;
  }
</style>
