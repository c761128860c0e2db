import { mount } from "svelte";
import "../ui/theme.css";
import App from "./shell/App.svelte";
import "./shell/play.css";
import { start } from "./store.svelte";

start();
mount(App, { target: document.body });
