import { mount } from "svelte";
import "../ui/theme.css";
import { type Carrier, useCarrier } from "./carrier";
import App from "./shell/App.svelte";
import { start } from "./store.svelte";

export function launch(carrier: Carrier): void {
  useCarrier(carrier);
  start();
  mount(App, { target: document.body });
}
