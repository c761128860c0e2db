<script lang="ts">
  import { perform, type Question } from "../document/model";
  import { dispatch, store } from "../store.svelte";

  const { question }: { question: Question } = $props();

  let name = $state(store.model.document.file.suggestedPath);

  function cancel(): void {
    dispatch({ type: "document", message: { type: "ask", question: null } });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (question.type === "discard") {
      dispatch(perform({ type: "open", source: question.source }));
    } else if (question.type === "overwrite") {
      dispatch(perform({ type: "save", path: question.path, overwrite: true }));
    } else {
      const path = `${name.trim().replace(/\.toml$/i, "")}.toml`;
      dispatch(perform({ type: "save", path, overwrite: false }));
    }
  }
</script>

<dialog aria-labelledby="question" onclose={cancel} {@attach (dialog) => dialog.showModal()}>
  <form {onsubmit}>
    {#if question.type === "name"}
      <h2 id="question">Save as</h2>
      <label>File name <input required bind:value={name} /></label>
      <p class="muted">In {store.model.setup?.folder}</p>
    {:else if question.type === "overwrite"}
      <h2 id="question">Replace {question.path}?</h2>
      <p>
        {question.isOurs
          ? "It has changed on disk since you opened it, and those changes would be lost."
          : "A file of that name already exists, and what it holds would be lost."}
        To keep both, cancel and save under another name.
      </p>
    {:else}
      <h2 id="question">Discard your changes?</h2>
      <p>The open scenario has changes that are not saved.</p>
    {/if}
    <div>
      <button type="button" onclick={cancel}>Cancel</button>
      <button class="primary">
        {{ name: "Save", overwrite: "Replace", discard: "Discard" }[question.type]}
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

  dialog::backdrop {
    background: rgb(0 0 0 / 35%);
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
