<!-- A small button with a picture for a label. -->
<script lang="ts">
  import Icon from "../../../ui/Icon.svelte";

  const PICTURES = {
    remove: "M5.5 5.5l9 9M14.5 5.5l-9 9",
    reset: "M4 4v4h4M4.5 8A6 6 0 1 1 4.3 12",
    up: "M10 16V4M5 9l5-5 5 5",
    down: "M10 4v12M5 11l5 5 5-5",
  };

  interface Props {
    picture: keyof typeof PICTURES;
    name: string;
    disabled?: boolean;
    onclick: () => void;
  }

  const { picture, name, disabled = false, onclick }: Props = $props();
</script>

<button class="quiet muted" aria-label={name} title={name} {disabled} {onclick}>
  <Icon path={PICTURES[picture]} size={14} />
</button>

<style>
  button.quiet {
    flex: none;
    min-width: 24px;
    padding: 0;
  }
</style>
