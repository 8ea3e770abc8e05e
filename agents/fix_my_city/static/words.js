import { wordsOf } from "/static/js/words.js";

export const t = wordsOf("fix_my_city");
