import { wordsOf } from "/static/js/words.js";

export const t = wordsOf("travel_planner");
