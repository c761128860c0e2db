<!-- The layout of a page that runs a job: a bar of controls over content that scrolls. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Job } from "./job";

  interface Props {
    /** The bar's name. */
    label: string;
    job: Job<unknown, unknown> | null;
    onsubmit?: () => void;
    bar: Snippet;
    children: Snippet;
  }

  const { label, job, onsubmit, bar, children }: Props = $props();

  let scroller: HTMLElement;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    scroller.scrollTo(0, 0);
    onsubmit?.();
  }
</script>

<div class="page" data-job={job?.state ?? "none"}>
  <form id="job" aria-label={label} onsubmit={submit}>{@render bar()}</form>
  <div class="scroller" bind:this={scroller}>
    <div class="content">{@render children()}</div>
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  form {
    display: flex;
    align-items: center;
    gap: 16px;
    padding: 10px max(20px, 50% - 600px);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  form :global(.tools) {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-left: auto;
  }

  .scroller {
    position: relative;
    overflow-y: auto;
  }

  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    max-width: 1240px;
    margin: 0 auto;
    padding: 4px 20px 28px;
  }

  .content :global(.notices .notice) {
    margin-top: 12px;
  }

  .content :global {
    h1 {
      font-size: 18px;
      overflow-wrap: anywhere;
    }

    .pair {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 14px;
    }

    .panel {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 8px;
      overflow-x: auto;
    }

    .panel :is(p, li) {
      overflow-wrap: anywhere;
    }
  }

  @media (width < 900px) {
    form {
      flex-wrap: wrap;
      gap: 8px 12px;
    }

    form :global(.tools) {
      margin-left: 0;
    }

    .content :global(.pair) {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  /* A phone has no room for a bar that stays. */
  @media (width < 520px) {
    .page {
      display: block;
      overflow-y: auto;
    }

    form,
    .content {
      padding-inline: 12px;
    }
  }
</style>
