<!-- A message about records, in which each flag is a link to its control. -->
<script lang="ts">
  import { capitalised } from "../../ui/format";
  import { store } from "../store.svelte";
  import { controlId, type Link, linked } from "./flags";

  /** `file` is the id of the export that it is about, where that is known. */
  const { text, file }: { text: string; file?: number } = $props();

  function go({ flag, column }: Link): void {
    const files = file === undefined ? store.model.fit.exports.map(({ id }) => id) : [file];
    // An export has no columns to choose until its kind is known.
    const ids = [flag, "as" as const].flatMap((it) =>
      files.map((id) => controlId(id, it, it === "column" ? column : "")),
    );
    const control = ids.map((id) => document.getElementById(id)).find(Boolean);
    control?.scrollIntoView({ block: "center" });
    control?.focus();
  }
</script>

{#each linked(text) as part, place (place)}{#if typeof part === "string"}{#each (place ? part : capitalised(part)).split("`") as piece, index (index)}{#if index % 2}<code>
          {piece}
        </code>{:else}{piece}{/if}{/each}{:else}<button type="button" onclick={() => go(part)}>
      {part.label}
    </button>{/if}{/each}

<style>
  button,
  button:hover:enabled {
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 600;
    text-decoration: underline;
  }
</style>
