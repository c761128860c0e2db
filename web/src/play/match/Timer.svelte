<!-- The time that is left for a turn. -->
<script lang="ts">
  const { endsAt }: { endsAt: number } = $props();

  const URGENT_SECONDS = 8;

  let now = $state(Date.now());

  const seconds = $derived(Math.max(0, Math.ceil((endsAt - now) / 1000)));
  const parts = $derived([seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor));
  const text = $derived(
    parts
      .slice(seconds < 3600 ? 1 : 0)
      .map((part, index) => String(part).padStart(index ? 2 : 1, "0"))
      .join(":"),
  );

  $effect(() => {
    const ticks = setInterval(() => (now = Date.now()), 200);
    return () => clearInterval(ticks);
  });
</script>

<span role="timer" aria-label="Time left" class={{ urgent: seconds <= URGENT_SECONDS }}>
  {text}
</span>

<style>
  span {
    padding: 3px 10px;
    border-radius: 99px;
    background: var(--sunken);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .urgent {
    background: var(--danger-wash);
    color: var(--danger);
  }
</style>
