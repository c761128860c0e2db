<!-- A message about records, in which each flag is a link that makes its choice, and goes to its control. -->
<script lang="ts">
  import { tick } from "svelte";
  import { capitalised } from "../../ui/format";
  import { getRecords } from "./context";
  import { controlId, hintsOf, type Link, linked } from "./flags";

  /** `file` is the id of the export that it is about, where that is known. */
  const { text, file }: { text: string; file?: number } = $props();
  const { exports, tell, follow } = getRecords();

  async function go(link: Link): Promise<void> {
    if (follow?.(link)) return;
    const files = exports().filter(({ id }) => file === undefined || id === file);
    // Advice that could be about any of several files is not taken for all of them.
    const [only] = files.length === 1 ? files : [];
    const hints = only && hintsOf(link, only);
    if (hints) tell({ type: "hint", id: only.id, hints });
    await tick();
    // An export has no columns to choose until its kind is known.
    const ids = [link.flag, "as" as const].flatMap((flag) =>
      files.map(({ id }) => controlId(id, flag, flag === "column" ? link.column : "")),
    );
    const control = ids.map((id) => document.getElementById(id)).find(Boolean);
    const fold = control?.closest("details");
    // A choice that is already made is no reason to unfold all the others.
    if (hints && fold?.open === false) return;
    fold?.setAttribute("open", "");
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
