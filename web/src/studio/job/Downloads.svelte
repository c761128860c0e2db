<!-- A button for each of a job's reports. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { DOWNLOAD } from "../../ui/icons";
  import { type JobOrder, REPORT_FORMATS } from "./job";

  const NAMES = { html: "Report (HTML)", xlsx: "Workbook (xlsx)" };

  const { reports, onorder }: { reports: Blob[]; onorder: (order: JobOrder) => void } = $props();
</script>

{#each REPORT_FORMATS as format, place (format)}
  <button
    type="button"
    disabled={!reports[place]}
    onclick={() => onorder({ type: "download", format })}
  >
    <Icon path={DOWNLOAD} size={16} />{NAMES[format]}
  </button>
{/each}
