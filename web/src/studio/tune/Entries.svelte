<!-- A section with entries: their list, and the form of the open one. -->
<script lang="ts">
  import { several } from "../../ui/format";
  import { dispatch, store } from "../store.svelte";
  import type { Step, View } from "../wire";
  import { editing, isDrawn, remove } from "./edits";
  import { entriesOf, unitsOffering } from "./entries";
  import EntryList from "./EntryList.svelte";
  import { make } from "./form/context";
  import Faults from "./form/Faults.svelte";
  import Fields from "./form/Fields.svelte";
  import Name from "./form/Name.svelte";
  import Row from "./form/Row.svelte";
  import { tune } from "./model";
  import Odds from "./Odds.svelte";
  import { entrySchema } from "./schema";
  import type { Section } from "./sections";
  import Sheet from "./Sheet.svelte";
  import { isAt, pathId } from "./values";
  import { helpOf } from "./wording";

  const { view, section }: { view: View; section: Section } = $props();

  const { key, noun } = $derived(section);
  const schema = $derived(entrySchema(section.schema));
  const entries = $derived(entriesOf(view, section));
  const chosen = $derived(Math.min(store.model.tune.chosen[key] ?? 0, entries.length - 1));
  const entry = $derived(entries[chosen]);
  const isNamed = $derived(section.schema.type === "object");
  const units = $derived(key === "games" ? unitsOffering(view, entry?.name) : 0);
  const faults = $derived(view.faults.filter(({ path }) => isAt(path, [key])));

  // Removing the last profile would bring the built-in ones back.
  const isNeeded = $derived(key === "profiles" && entries.length === 1);

  function copy(path: Step[]): void {
    const ifMade = tune({ type: "reveal-last", section: key });
    make({ ...editing({ type: "duplicate", path, schema }), ifMade });
  }
</script>

<EntryList {view} {section} {entries} {chosen} />

{#if entry}
  {const path = $derived(entry.path)}
  {#key chosen}
    <Sheet title={entry.name}>
      {#snippet actions()}
        {#if isDrawn(key)}
          <button onclick={() => dispatch({ type: "reveal", path: path.map(String) })}>
            Show on the floor
          </button>
        {:else if isNamed}
          <button onclick={() => copy(path)}>Duplicate</button>
        {/if}
        <button disabled={isNeeded} onclick={() => make(remove(path))}>
          Remove {noun}{units > 0
            ? ` and its ${units === 1 ? "unit" : several(units, "unit")}`
            : ""}
        </button>
      {/snippet}
      {#snippet summary()}
        {#if key === "games"}<Odds {view} {path} />{/if}
      {/snippet}
      <div data-path={pathId(path)}>
        <Faults {faults} />
        {#if isNamed}
          <Row id={pathId([...path, "(name)"])} label="Name" help="What reports call this {noun}.">
            <Name map={[key]} index={chosen} name="Name" />
          </Row>
        {/if}
        <Fields {schema} {path} />
      </div>
    </Sheet>
  {/key}
{:else}
  <Sheet title={section.title} help={helpOf(section.schema)}>
    <Faults {faults} />
    <p class="muted">There are none yet.</p>
  </Sheet>
{/if}
