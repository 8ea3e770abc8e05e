import { wordsOf } from "/static/js/words.js";

export const t = wordsOf("viva_examiner");
