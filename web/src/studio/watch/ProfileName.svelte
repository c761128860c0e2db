<!-- A profile's name beside the colour of its customers. -->
<script lang="ts">
  import { store } from "../store.svelte";
  import type { Cast } from "../wire";

  const { cast, profile }: { cast: Cast; profile: number } = $props();

  const palette = $derived(store.model.palette);
</script>

<span title={cast.profiles[profile]}>
  <i style:background={palette.series(profile)}></i>{cast.profiles[profile]}
</span>

<style>
  span {
    display: inline-block;
    max-width: 160px;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }

  i {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 6px;
    border-radius: 50%;
  }
</style>
