import { wordsOf } from "/static/js/words.js";

export const t = wordsOf("essay_refiner");
