# The source named on every entry under basics/.
slug: basics
name: Mage Knight base rules, restated from a fan transcription of the rulebook
authority: official
