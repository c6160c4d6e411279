import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

/** Parts of real names and places that the library's own exceptions miss. */
const INNOCENT =
  `anush anusu babcock cockb cockc cocke cockp cumb cummings cummins cumu dicke dicki dickm dickson fagan fager fagin fagu
  fuka fuki fuku penistone pussycat rapeseed sexton shital shitij wankel`.split(/\s+/);

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const matcher = new RegExpMatcher({
  ...englishRecommendedTransformers,
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...INNOCENT],
});

/** A number on its own is no word, though "455" could be read as one. */
const NUMBER = /(?<!\S)\d+(?!\S)/g;
/** As in "w.o.r.d" or "w o r d". */
const SPELT_OUT = /(?<![\p{L}\d])(?:[\p{L}\d][ .*_-]+){2,}[\p{L}\d](?![\p{L}\d])/gu;

export function isOffensive(name: string): boolean {
  return matcher.hasMatch(name.replace(SPELT_OUT, (letters) => letters.replace(/[ .*_-]/g, "")).replace(NUMBER, ""));
}
