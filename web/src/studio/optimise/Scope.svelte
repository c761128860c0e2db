<!-- What a search may change, and its limits. -->
<script lang="ts">
  import WholeField from "../../ui/WholeField.svelte";
  import type { Lever } from "../wire";
  import type { Settings } from "./model";

  const LEVERS: [Lever, string][] = [
    ["tables", "Table hours"],
    ["minimums", "Minimums"],
    ["slots", "Slot mix"],
    ["layout", "Layout"],
  ];
  const MOST = 1_000_000;
  const MOST_EFFORT = 10_000;

  const { settings, onchange }: { settings: Settings; onchange: (it: Partial<Settings>) => void } =
    $props();

  function toggle(lever: Lever, isOn: boolean): void {
    const others = settings.levers.filter((other) => other !== lever);
    onchange({ levers: isOn ? [...others, lever] : others });
  }
</script>

<section class="card" aria-label="What may change">
  <div>
    <strong>May change</strong>
    {#each LEVERS as [lever, label] (lever)}
      <label>
        <input
          type="checkbox"
          checked={settings.levers.includes(lever)}
          onchange={(event) => toggle(lever, event.currentTarget.checked)}
        />
        {label}
      </label>
    {/each}
  </div>
  <div>
    <WholeField
      label="Most changes"
      value={String(settings.mostChanges ?? "")}
      placeholder="Any"
      min={1}
      max={MOST}
      onchange={(most) => onchange({ mostChanges: most ? Number(most) : null })}
    />
    <WholeField
      label="Most loss a visit"
      value={String(settings.mostLoss ?? "")}
      placeholder="Any"
      min={1}
      max={MOST}
      onchange={(most) => onchange({ mostLoss: most ? Number(most) : null })}
    />
    <WholeField
      label="Effort"
      value={String(settings.effort)}
      min={1}
      max={MOST_EFFORT}
      digits={4}
      onchange={(effort) => onchange({ effort: Number(effort) })}
    />
    <label>
      <span class="muted">Leave alone</span>
      <input
        placeholder="Units or games: pit-*, wheel"
        size="26"
        value={settings.locks}
        onchange={(event) => onchange({ locks: event.currentTarget.value })}
      />
    </label>
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 10px;
  }

  div,
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  div {
    gap: 8px 18px;
  }
</style>
