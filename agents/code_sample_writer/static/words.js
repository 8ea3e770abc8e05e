import { wordsOf } from "/static/js/words.js";

export const t = wordsOf("code_sample_writer");
