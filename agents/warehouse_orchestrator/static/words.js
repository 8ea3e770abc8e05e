import { wordsOf } from "/static/js/words.js";

export const t = wordsOf("warehouse_orchestrator");
