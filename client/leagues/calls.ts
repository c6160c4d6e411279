import { createLeagueClient } from "../../shared/api/league-client.ts";
import { transport } from "../backend/api.ts";

export const leagues = createLeagueClient(transport);
