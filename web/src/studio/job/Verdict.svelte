<!-- The answer in plain words, and then its grounds. -->
<script lang="ts">
  import Prose from "../../ui/Prose.svelte";

  const { sentences }: { sentences: string[] } = $props();
</script>

<section class="card panel" aria-label="Verdict">
  {#each sentences as sentence, index (index)}<p><Prose text={sentence} asGiven /></p>{/each}
</section>

<style>
  section.card {
    border-left: 4px solid var(--accent);
  }

  p:first-child {
    font-size: 16px;
    font-weight: 600;
  }
</style>
