<script lang="ts">
  import { dispatch, store } from "../store.svelte";

  const LONGEST_NAME = 40;

  /** The server refuses control codes, which pasted text can bring along. */
  function rename(text: string): void {
    const name = text.replaceAll(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, " ");
    dispatch({ type: "prefer", preferences: { name } });
  }
</script>

<label class="field">
  Your name
  <input
    autocomplete="nickname"
    maxlength={LONGEST_NAME}
    bind:value={() => store.model.preferences.name, rename}
  />
</label>
