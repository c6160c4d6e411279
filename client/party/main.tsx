import { render } from "preact";
import { PartyApp } from "./party-app.tsx";

render(<PartyApp />, document.body);
