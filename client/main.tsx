import { App } from "./app.tsx";
import { keepSiteOffline } from "./offline/updates.ts";
import { mount } from "./ui/mount.ts";

mount(<App />);
keepSiteOffline();
