<!-- What a page is for, shown until it has something else to show. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<section>
  <h1>{title}</h1>
  <p class="muted">{text}</p>
  {@render children?.()}
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: 10px;
    max-width: 540px;
    margin: 18vh auto 0;
    text-align: center;
  }

  section:not(:last-child) {
    margin-block: 5vh 3vh;
  }
</style>
