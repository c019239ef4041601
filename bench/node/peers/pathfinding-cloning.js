import { gridSearch } from "./pathfinding.js";

export const open = gridSearch(true);
