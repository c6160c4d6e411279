import { render } from "preact";
import { keepSiteOffline } from "../offline/updates.ts";
import { ChallengePage } from "./challenge-page.tsx";

render(<ChallengePage />, document.body);
keepSiteOffline();
