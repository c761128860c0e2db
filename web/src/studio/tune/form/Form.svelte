<!-- Gives the fields inside it what they share. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { store } from "../../store.svelte";
  import type { View } from "../../wire";
  import { textOf, valueAt } from "../values";
  import { setShared } from "./context";

  interface Props {
    view: View;
    isCompact?: boolean;
    children: Snippet;
  }

  const { view, isCompact = false, children }: Props = $props();

  const drafts = $derived(store.model.tune.drafts);
  const builtIn = $derived(store.model.tune.builtIn);
  const showsHelp = $derived(!isCompact || store.model.tune.showsHelp);
  const currency = $derived(textOf(valueAt(view, ["currency"])));

  setShared({
    get view() {
      return view;
    },
    get drafts() {
      return drafts;
    },
    get builtIn() {
      return builtIn;
    },
    get currency() {
      return currency;
    },
    get isCompact() {
      return isCompact;
    },
    get showsHelp() {
      return showsHelp;
    },
  });
</script>

{@render children()}
