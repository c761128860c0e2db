<!-- A field for a whole number. The value is text, since a seed is too big for a `number`. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    min?: number;
    max: number | bigint;
    /** Its width, in digits. */
    digits?: number;
    /** What an empty field stands for. Without this, it may not be empty. */
    placeholder?: string;
    /** Called only with a number in range, written plainly, or with "" if that is allowed. */
    onchange: (value: string) => void;
  }

  const { label, value, min = 0, max, digits = 6, placeholder, onchange }: Props = $props();

  // Typing overrides this until the value itself changes.
  const given = $derived(value);
  let typed = $derived(given);

  const number = $derived(read(typed));
  const fault = $derived(
    number === null ? `Give a whole number from ${min} to ${max.toLocaleString("en-US")}.` : "",
  );

  function read(text: string): bigint | "" | null {
    if (placeholder && !text.trim()) return "";
    if (!/^(\d+|\d{1,3}([,\s]\d{3})+)$/.test(text.trim())) return null;
    const whole = BigInt(text.replace(/\D/g, ""));
    return whole >= min && whole <= max ? whole : null;
  }

  function commit(field: HTMLInputElement): void {
    if (number === null) field.reportValidity();
    else onchange(String(number));
  }
</script>

<label>
  <span class="muted">{label}</span>
  <input
    class="number"
    inputmode="numeric"
    autocomplete="off"
    style:width="calc({digits}ch + 20px)"
    aria-invalid={number === null}
    {placeholder}
    title={fault || undefined}
    bind:value={typed}
    onchange={(event) => commit(event.currentTarget)}
    {@attach (field) => field.setCustomValidity(fault)}
  />
</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }
</style>
