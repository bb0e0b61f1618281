# The source named on every entry under basics/.
slug: basics
name: Mage Knight rules, restated from transcriptions of the official books
authority: official
