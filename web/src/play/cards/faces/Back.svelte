<!-- A card's back, as wide as its parent's `--card-width`. -->
<script lang="ts"></script>

<span></span>

<style>
  span {
    --mesh:
      transparent 0 calc(var(--card-width) / 9), #e9c77f88 0 calc(var(--card-width) / 9 + 1px);
    display: block;
    flex: none;
    width: var(--card-width);
    aspect-ratio: 100 / 146;
    border: max(1px, var(--card-width) * 0.06) solid #fffdf7;
    border-radius: calc(var(--card-width) * 0.09);
    background:
      repeating-linear-gradient(55deg, var(--mesh)),
      repeating-linear-gradient(-55deg, var(--mesh)) #8c1f2f;
    box-shadow: 0 0 2px rgb(0 0 0 / 50%);
  }
</style>
