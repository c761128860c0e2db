<script lang="ts">
  import { carrier } from "../carrier";
  import { perform, type Question } from "../document/model";
  import type { Message } from "../model";
  import { dispatch, store } from "../store.svelte";

  const AGREEMENTS: Record<Question["type"], string> = {
    name: "Save",
    overwrite: "Replace",
    unreadable: "Save anyway",
    discard: "Discard",
    "discard-left": "Discard",
  };

  const { question }: { question: Question } = $props();

  const folder = $derived(carrier.folder?.name ?? store.model.setup?.folder);

  let name = $state(store.model.document.file.suggestedPath);

  function cancel(): void {
    dispatch({ type: "document", message: { type: "ask", question: null } });
  }

  function agreement(): Message {
    switch (question.type) {
      case "name":
        return perform({ type: "save", path: `${name.trim().replace(/\.toml$/i, "")}.toml` });
      case "overwrite":
      case "unreadable":
        return perform({ type: "save", path: question.path, despite: question.type });
      case "discard":
        return perform({ type: "open", source: question.source, discards: true });
      case "discard-left":
        return { type: "document", message: { type: "discard-left", key: question.draft.key } };
    }
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    dispatch(agreement());
  }
</script>

<dialog aria-labelledby="question" onclose={cancel} {@attach (dialog) => dialog.showModal()}>
  <form {onsubmit}>
    {#if question.type === "name"}
      <h2 id="question">Save as</h2>
      <label>File name <input required bind:value={name} /></label>
      <p class="muted">{folder ? `In ${folder}` : "Among your downloads"}</p>
    {:else if question.type === "overwrite"}
      <h2 id="question">Replace {question.path}?</h2>
      <p>
        {question.isOurs
          ? "It has changed on disk since you opened it, and those changes would be lost."
          : "A file of that name already exists, and what it holds would be lost."}
        To keep both, cancel and save under another name.
      </p>
    {:else if question.type === "unreadable"}
      <h2 id="question">Save text that cannot be read?</h2>
      <p>
        The file's text is broken, and would replace what {question.path} holds now. Cancel to mend it
        in File text on Tune, or to undo the change.
      </p>
    {:else if question.type === "discard-left"}
      <h2 id="question">Discard the changes to {question.draft.source.suggestedPath}?</h2>
      <p>They are not saved anywhere else.</p>
    {:else}
      <h2 id="question">Discard your changes?</h2>
      <p>The open scenario has changes that are not saved.</p>
    {/if}
    <div>
      <button type="button" onclick={cancel}>Cancel</button>
      <button class="primary">
        {AGREEMENTS[question.type]}
      </button>
    </div>
  </form>
</dialog>

<style>
  dialog {
    width: 420px;
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    box-shadow: var(--shadow);
    color: inherit;
    overflow-wrap: anywhere;
  }

  form {
    display: grid;
    gap: 12px;
  }

  label {
    display: grid;
    gap: 4px;
  }

  div {
    display: flex;
    justify-content: end;
    gap: 8px;
  }
</style>
