<!-- The form for one table of the scenario, such as a unit, a door or the floor, in a narrow panel. -->
<script lang="ts">
  import { store } from "../store.svelte";
  import type { Setup, Step, View } from "../wire";
  import { tell } from "./form/context";
  import Fields from "./form/Fields.svelte";
  import Form from "./form/Form.svelte";
  import { type Schema, tableSchema } from "./schema";
  import { pathId } from "./values";

  const { setup, view, path }: { setup: Setup; view: View; path: Step[] } = $props();

  const showsHelp = $derived(store.model.tune.showsHelp);
</script>

<div>
  <Form {view} isCompact>
    {#key pathId(path)}<Fields schema={tableSchema(setup.schema as Schema, path)} {path} />{/key}
  </Form>
  <button class="quiet muted" onclick={() => tell({ type: "toggle-help" })}>
    {showsHelp ? "Hide help" : "Show help"}
  </button>
</div>

<style>
  button.quiet {
    margin-left: -8px;
    font-size: 12px;
  }
</style>
