<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { THEME } from "../../ui/icons";
  import logo from "../../ui/logo.svg";
  import Lobby from "../lobby/Lobby.svelte";
  import Leave from "../match/Leave.svelte";
  import Match from "../match/Match.svelte";
  import { openMoves } from "../match/model";
  import Share from "../match/Share.svelte";
  import { gameTitle } from "../names";
  import { linkTo, LOBBY } from "../routes";
  import { dispatch, store } from "../store.svelte";

  const { match, games, theme, preferences } = $derived(store.model);
  const shown = $derived(match?.shown);
  const title = $derived(shown ? gameTitle(shown.game, games) : "Play");
  const otherTheme = $derived(theme === "dark" ? "light" : "dark");
</script>

<svelte:head>
  <title>{match && openMoves(match).length ? "Your move · " : ""}{title} · Ridotto</title>
</svelte:head>

<header>
  <a href={linkTo(LOBBY)} aria-label="Ridotto: all games">
    <img src={logo} alt="" width="26" height="26" /><span>Ridotto</span>
  </a>
  <h1>{title}</h1>
  {#if match && shown && !match.gone}
    {#if shown.seat === null && shown.phase !== "waiting"}<span class="muted">Watching</span>{/if}
    {#if shown.seat !== null && shown.phase !== "waiting" && !match.latest?.result}
      <Leave way="resign" />
    {/if}
    <button
      class="quiet"
      title="Shorter pauses between moves"
      aria-pressed={preferences.isQuick}
      onclick={() => dispatch({ type: "prefer", preferences: { isQuick: !preferences.isQuick } })}
    >
      Quick
    </button>
    <button class="quiet" popovertarget="share">Share</button>
    <div id="share" class="card" popover="auto">
      <Share label="Link to watch this match" route={{ id: match.id, invite: null }} />
    </div>
  {/if}
  <button
    class="quiet"
    aria-label="Use the {otherTheme} theme"
    onclick={() => dispatch({ type: "choose-theme", theme: otherTheme })}
  >
    <Icon path={THEME} />
  </button>
</header>

<main>
  {#if match}
    {#key match.id}<Match {match} />{/key}
  {:else}
    <Lobby />
  {/if}
</main>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 48px;
    padding: 0 12px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  a {
    display: flex;
    align-items: center;
    gap: 8px;
    color: inherit;
    font-size: 15px;
    font-weight: 600;
    text-decoration: none;
  }

  h1 {
    flex: 1;
    overflow: hidden;
    color: var(--muted);
    font-size: 15px;
    font-weight: 500;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  #share {
    inset: 54px 8px auto auto;
    width: min(420px, 100vw - 16px);
    box-shadow: var(--shadow);
    color: inherit;
  }

  main {
    max-width: 1280px;
    margin: auto;
    padding: 16px;
  }

  @media (width < 640px) or (height < 560px) {
    main {
      padding: 8px;
    }
  }

  @media (width < 640px) {
    a span {
      display: none;
    }
  }
</style>
