<!-- A page of fields that scrolls under its heading. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Prose from "../../ui/Prose.svelte";

  interface Props {
    title: string;
    help?: string;
    actions?: Snippet;
    /** Stays in view while the fields scroll. */
    summary?: Snippet;
    children: Snippet;
  }

  const { title, help = "", actions, summary, children }: Props = $props();
</script>

<div class="sheet">
  <header>
    <div class="top">
      <div class="title">
        <h1>{title}</h1>
        <p class="muted"><Prose text={help} /></p>
      </div>
      {@render actions?.()}
    </div>
    {@render summary?.()}
  </header>
  <div class="scroll"><div class="fields">{@render children()}</div></div>
</div>

<style>
  .sheet {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    background: var(--surface);
  }

  header,
  .fields {
    max-width: 940px;
    padding: 0 28px;
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding-block: 16px 12px;
  }

  .top {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .title {
    flex: 1;
    min-width: 0;
  }

  h1 {
    overflow: hidden;
    font-size: 19px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .scroll {
    position: relative;
    overflow-y: auto;
  }

  .fields {
    padding-bottom: 48px;
  }
</style>
