import { keepSiteOffline } from "../offline/updates.ts";
import { mount } from "../ui/mount.ts";
import { ChallengePage } from "./challenge-page.tsx";

mount(<ChallengePage />);
keepSiteOffline();
