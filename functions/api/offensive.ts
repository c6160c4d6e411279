import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

/** Parts of real names and places that the library's own exceptions miss. */
const INNOCENT =
  `abbot anali analí annal anush anusk anusu assyr babcock chinkara cockb cockc cocke cockp cumb cumh cumming cummins cumu
  dicke dicki dickm dickson dikshit fagan fager fagin fagu fuka fuki fuku georgy harshit kikelomo nishit penistone
  pissarro pornthip porntip pussycat rapeseed rappel riddick semenov sexton shiit shital shitij wankel wankhede`.split(
    /\s+/,
  );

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
