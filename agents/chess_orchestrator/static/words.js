import { wordsOf } from "/static/js/words.js";

export const t = wordsOf("chess_orchestrator");
