<!-- A button that ends the match for everyone, once it is confirmed. -->
<script lang="ts">
  import { tellMatch } from "../store.svelte";
  import type { WayOut } from "./model";

  const WORDS = {
    resign: { label: "Resign", outcome: "The match ends, and your side comes last." },
    cancel: { label: "Cancel the match", outcome: "The match is removed, for everyone in it." },
  };

  const { way }: { way: WayOut } = $props();

  const id = $props.id();
  const { label, outcome } = $derived(WORDS[way]);
  const closing = { popovertarget: id, popovertargetaction: "hide" } as const;
</script>

<button class={{ quiet: way === "resign" }} popovertarget={id}>{label}</button>
<div {id} class="card" popover="auto" role="alertdialog" aria-label={label}>
  <p>{outcome}</p>
  <button {...closing}>Stay</button>
  <button class="primary" {...closing} onclick={() => tellMatch({ type: "leave", way })}>
    Yes, {way}
  </button>
</div>

<style>
  div {
    box-shadow: var(--shadow);
    color: inherit;
    text-align: right;
  }

  p {
    margin-bottom: 12px;
    text-align: left;
  }
</style>
