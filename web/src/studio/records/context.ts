import { createContext } from "svelte";
import type { Link } from "./flags";
import type { Export, Message } from "./model";

/** The exports of the page that is shown, and the way to change them. */
export interface Records {
  exports: () => Export[];
  tell: (message: Message) => void;
  /** Follows a link to a control of the page's own, and says whether it was one. */
  follow?: (link: Link) => boolean;
}

export const [getRecords, setRecords] = createContext<Records>();
