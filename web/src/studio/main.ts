import { overHttp } from "./http";
import { launch } from "./launch";

launch(overHttp);
