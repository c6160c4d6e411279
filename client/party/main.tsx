import { render } from "preact";
import { PartyApp } from "./party-app.tsx";
import "./style.css";

render(<PartyApp />, document.body);
