import { createContext } from "svelte";
import type { Export, Message } from "./model";

/** The exports of the page that is shown, and the way to change them. */
export interface Records {
  exports: () => Export[];
  tell: (message: Message) => void;
}

export const [getRecords, setRecords] = createContext<Records>();
