<script lang="ts">
  import { capitalised, several } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import { DOWNLOAD, THEME } from "../../ui/icons";
  import logo from "../../ui/logo.svg";
  import { hasUnsavedWork, type Message, perform } from "../document/model";
  import { hasCorners } from "../draw/model";
  import { needsScenario, PAGES } from "../model";
  import { dispatch, store } from "../store.svelte";
  import FaultList from "./FaultList.svelte";

  const UNDO = "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8";
  const REDO = "m13 4 4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h4";

  const page = $derived(store.model.page);
  const model = $derived(store.model.document);
  const faults = $derived(model.view?.faults ?? []);
  const isMidLine = $derived(page === "draw" && hasCorners(store.model.draw));
  const otherTheme = $derived(store.model.palette.theme === "dark" ? "light" : "dark");
  const saveState = $derived.by(() => {
    if (model.tasks.some((task) => task.type === "save")) return "Saving…";
    if (hasUnsavedWork(store.model)) return "Unsaved changes";
    return model.file.path === null ? "Not saved" : "Saved";
  });
  const fileName = $derived(model.file.path ?? model.file.suggestedPath);

  let faultsPanel: HTMLElement | undefined = $state();

  const tell = (message: Message): void => dispatch({ type: "document", message });
</script>

<svelte:head><title>{model.view ? `${fileName} – Ridotto` : "Ridotto"}</title></svelte:head>

{#snippet tool(label: string, keys: string, icon: string, onclick: () => void, disabled = false)}
  <button class="quiet" aria-label={label} title={label + keys} {disabled} {onclick}>
    <Icon path={icon} />
  </button>
{/snippet}

<header>
  <div class="name">
    <img src={logo} alt="Ridotto" width="24" height="24" />
    <strong>{model.view ? fileName : "Ridotto"}</strong>
    {#if model.view}<span class="muted" data-testid="save-state">{saveState}</span>{/if}
  </div>

  <nav aria-label="Pages">
    {#each PAGES as name (name)}
      <button
        class="quiet"
        aria-current={name === page ? "page" : undefined}
        disabled={!store.model.isReady || (needsScenario(name) && !model.view)}
        onclick={() => dispatch({ type: "go", page: name })}
      >
        {capitalised(name)}
      </button>
    {/each}
  </nav>

  <div class="tools">
    {#if model.view}
      {#if faults.length > 0}
        <button class="faults" popovertarget="faults">{several(faults.length, "fault")}</button>
        <section id="faults" aria-label="All faults" popover bind:this={faultsPanel}>
          <FaultList {faults} onpick={() => faultsPanel?.hidePopover()} />
        </section>
      {/if}
      {@render tool(
        "Undo",
        " (Ctrl+Z)",
        UNDO,
        () => dispatch(perform({ type: "undo" })),
        !model.past.length && !isMidLine,
      )}
      {@render tool(
        "Redo",
        " (Ctrl+Shift+Z)",
        REDO,
        () => dispatch(perform({ type: "redo" })),
        !model.future.length,
      )}
      {@render tool("Download", "", DOWNLOAD, () => tell({ type: "download" }))}
    {/if}
    {@render tool(`Use the ${otherTheme} theme`, "", THEME, () =>
      dispatch({ type: "choose-theme", theme: otherTheme }),
    )}
    {#if model.view}
      <button onclick={() => tell({ type: "ask", question: { type: "name" } })}>Save as…</button>
      <button class="primary" title="Save (Ctrl+S)" onclick={() => tell({ type: "save" })}>
        Save
      </button>
    {/if}
  </div>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(max-content, 1fr);
    align-items: center;
    gap: 16px;
    height: 50px;
    padding: 0 14px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .name,
  nav,
  .tools {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .name {
    gap: 10px;
    white-space: nowrap;
  }

  .name strong {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }

  .name span {
    font-size: 12px;
  }

  nav {
    gap: 0;
  }

  nav button {
    padding: 0 clamp(6px, 2vw - 17px, 14px);
  }

  .tools {
    justify-content: end;
  }

  .tools .faults {
    border-color: transparent;
    background: var(--danger-wash);
    color: var(--danger);
  }

  #faults {
    inset: 54px 14px auto auto;
    width: min(440px, 100vw - 28px);
    max-height: 70vh;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    box-shadow: var(--shadow);
    color: inherit;
  }

  @media (width < 1260px) {
    header {
      display: flex;
      flex-wrap: wrap;
      gap: 4px 16px;
      height: auto;
      padding: 6px 14px;
    }

    .name {
      flex: 1 1 220px;
      min-width: 0;
    }

    nav {
      flex: 100%;
      flex-wrap: wrap;
      order: 1;
    }

    .tools {
      flex-wrap: wrap;
    }
  }
</style>
