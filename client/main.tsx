import { render } from "preact";
import { App } from "./app.tsx";
import { keepSiteOffline } from "./offline/updates.ts";

render(<App />, document.body);
keepSiteOffline();
