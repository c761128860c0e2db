<script lang="ts">
  import { store, tellLobby } from "../store.svelte";
  import Matches from "./Matches.svelte";
  import Picture from "./Picture.svelte";
  import RulesEditor from "./RulesEditor.svelte";
  import Terms from "./Terms.svelte";

  const { lobby, games } = $derived(store.model);
</script>

<div class="lobby">
  <section aria-labelledby="games">
    <h2 id="games">Choose a game</h2>
    <div class="games">
      {#each games as game (game.name)}
        <button
          class="card"
          aria-pressed={!lobby.isPasted && lobby.game?.name === game.name}
          onclick={() => tellLobby({ type: "choose", game })}
        >
          <Picture game={game.name} />
          <strong>{game.title}</strong>
          <span class="muted about">{game.about}</span>
        </button>
      {/each}
      <button
        class="card"
        aria-pressed={lobby.isPasted}
        onclick={() => tellLobby({ type: "paste" })}
      >
        <Picture game={null} />
        <strong>Your own rules</strong>
        <span class="muted about">Paste the rule file of any trick-taking game.</span>
      </button>
    </div>
    {#if lobby.isPasted}<RulesEditor {lobby} />{/if}
  </section>
  <div class="terms"><Terms {lobby} /></div>
  <Matches {lobby} />
</div>

<style>
  .lobby,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }

  .lobby {
    gap: 24px;
    max-width: 1120px;
    margin: 8px auto;
  }

  h2 {
    font-size: 22px;
  }

  .games {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
  }

  .games button {
    display: grid;
    grid-template: auto 1fr / auto minmax(0, 1fr);
    align-items: start;
    gap: 2px 14px;
    padding: 12px;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  .games [aria-pressed="true"] {
    border-color: var(--accent);
  }

  strong {
    font-size: 15px;
    font-weight: 600;
  }

  .about {
    font-size: 13px;
  }

  @media (width >= 900px) {
    .lobby {
      grid-template: auto 1fr / minmax(0, 1fr) 340px;
    }

    .terms {
      grid-row: span 2;
      margin-top: 44px;
    }
  }

  @media (width < 640px) {
    .games button {
      gap: 0 8px;
      padding: 8px;
    }

    strong {
      grid-row: span 2;
      align-self: center;
    }

    .about {
      display: none;
    }
  }
</style>
