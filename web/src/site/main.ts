import { launch } from "../studio/launch";
import { inWorkers } from "./carrier";

launch(inWorkers);
