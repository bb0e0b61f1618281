# The source named on every entry under facts/, and the public transcriptions that they cite.
section: Facts
source:
  slug: facts
  name: Mage Knight components, restated from public transcriptions
  authority: official
listings:
  digital: mage-knight-digital/MageKnight
  wiki: blood8879/mage-knight (from the fan wiki)
  tannoiser: Tannoiser2/Mage-Knight
  museum: Museum79/Mage-Knight-Companion
  buddy: GuyTeichman/MageKnightBuddy
  mod: Tuff-Luck/Mage_Knight_Highly_Scripted
  scans: First-printing scans (eliswedberg/mageknight; yav/MageKnight)
  reprint-list: Reprint changes (yav/MageKnight)
  listings: Public component listings
