<!-- A link, ready to be copied. -->
<script lang="ts">
  import { linkTo, type Route } from "../routes";
  import { store } from "../store.svelte";

  const { label, route }: { label: string; route: Route } = $props();

  const origin = $derived(store.model.publicOrigin);
  const link = $derived(origin ? linkTo(route, origin) : "");
  const id = $props.id();
  let field: HTMLInputElement;
  let isCopied = $state(false);

  async function copy(): Promise<void> {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      isCopied = true;
    } catch {
      // Over plain HTTP, as on a home network, only the old way is offered.
      isCopied = document.execCommand("copy");
    }
  }
</script>

<div hidden={!link}>
  <label for={id}>{label}</label>
  <input {id} readonly value={link} bind:this={field} onfocus={() => field.select()} />
  <button onclick={copy} onblur={() => (isCopied = false)}>{isCopied ? "Copied" : "Copy"}</button>
</div>

<style>
  div:not([hidden]) {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 80px;
    gap: 4px 8px;
  }

  label {
    grid-column: 1 / -1;
    font-weight: 500;
  }
</style>
