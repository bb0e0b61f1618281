# Model-compiled from public listings. Colors and pairings agree with two public transcriptions.
# What each does is in facts/spells.yaml.

fireball:
  name: Fireball
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: firestorm

firestorm:
  name: Firestorm
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: fireball

flame-wall:
  name: Flame Wall
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: flame-wave

flame-wave:
  name: Flame Wave
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: flame-wall

burning-shield:
  name: Burning Shield
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: exploding-shield

exploding-shield:
  name: Exploding Shield
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: burning-shield

demolish:
  name: Demolish
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: disintegrate

disintegrate:
  name: Disintegrate
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: demolish

mana-meltdown:
  name: Mana Meltdown
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [special]
  other_side: mana-radiance

mana-radiance:
  name: Mana Radiance
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [special]
  other_side: mana-meltdown

snowstorm:
  name: Snowstorm
  kind: spell
  expansion: Base Game
  colours: [blue]
  icons: [combat]
  other_side: blizzard

blizzard:
  name: Blizzard
  kind: spell
  expansion: Base Game
  colours: [blue]
  icons: [combat]
  other_side: snowstorm

mana-bolt:
  name: Mana Bolt
  kind: spell
  expansion: Base Game
  colours: [blue]
  icons: [combat]
  other_side: mana-thunderbolt

mana-thunderbolt:
  name: Mana Thunderbolt
  kind: spell
  expansion: Base Game
  colours: [blue]
  icons: [combat]
  other_side: mana-bolt

chill:
  name: Chill
  kind: spell
  expansion: Base Game
  colours: [blue]
  icons: [combat]
  other_side: lethal-chill

lethal-chill:
  name: Lethal Chill
  kind: spell
  expansion: Base Game
  colours: [blue]
  icons: [combat]
  other_side: chill

space-bending:
  name: Space Bending
  kind: spell
  expansion: Base Game
  colours: [blue]
  icons: [move]
  other_side: time-bending

time-bending:
  name: Time Bending
  kind: spell
  expansion: Base Game
  colours: [blue]
  icons: [special]
  other_side: space-bending

mana-claim:
  name: Mana Claim
  kind: spell
  expansion: Base Game
  colours: [blue]
  icons: [special]
  other_side: mana-curse

mana-curse:
  name: Mana Curse
  kind: spell
  expansion: Base Game
  colours: [blue]
  icons: [special]
  other_side: mana-claim

expose:
  name: Expose
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [combat]
  other_side: mass-expose

mass-expose:
  name: Mass Expose
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [combat]
  other_side: expose

whirlwind:
  name: Whirlwind
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [combat]
  other_side: tornado

tornado:
  name: Tornado
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [combat]
  other_side: whirlwind

wings-of-wind:
  name: Wings of Wind
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [move]
  other_side: wings-of-night

wings-of-night:
  name: Wings of Night
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [combat]
  other_side: wings-of-wind

call-to-arms:
  name: Call to Arms
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [special]
  other_side: call-to-glory

call-to-glory:
  name: Call to Glory
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [special]
  other_side: call-to-arms

mind-read:
  name: Mind Read
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [special]
  other_side: mind-steal

mind-steal:
  name: Mind Steal
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [special]
  other_side: mind-read

tremor:
  name: Tremor
  kind: spell
  expansion: Base Game
  colours: [green]
  icons: [combat]
  other_side: earthquake

earthquake:
  name: Earthquake
  kind: spell
  expansion: Base Game
  colours: [green]
  icons: [combat]
  other_side: tremor

underground-travel:
  name: Underground Travel
  kind: spell
  expansion: Base Game
  colours: [green]
  icons: [move]
  other_side: underground-attack

underground-attack:
  name: Underground Attack
  kind: spell
  expansion: Base Game
  colours: [green]
  icons: [move]
  other_side: underground-travel

restoration:
  name: Restoration
  kind: spell
  expansion: Base Game
  colours: [green]
  icons: [healing]
  other_side: rebirth

rebirth:
  name: Rebirth
  kind: spell
  expansion: Base Game
  colours: [green]
  icons: [healing]
  other_side: restoration

meditation:
  name: Meditation
  kind: spell
  expansion: Base Game
  colours: [green]
  icons: [special]
  other_side: trance

trance:
  name: Trance
  kind: spell
  expansion: Base Game
  colours: [green]
  icons: [special]
  other_side: meditation

energy-flow:
  name: Energy Flow
  kind: spell
  expansion: Base Game
  colours: [green]
  icons: [healing]
  other_side: energy-steal

energy-steal:
  name: Energy Steal
  kind: spell
  expansion: Base Game
  colours: [green]
  icons: [healing]
  other_side: energy-flow

offering:
  name: Offering
  kind: spell
  expansion: The Lost Legion
  colours: [red]
  icons: [special]
  other_side: sacrifice

sacrifice:
  name: Sacrifice
  kind: spell
  expansion: The Lost Legion
  colours: [red]
  icons: [combat]
  other_side: offering

mist-form:
  name: Mist Form
  kind: spell
  expansion: The Lost Legion
  colours: [blue]
  icons: [move]
  other_side: veil-of-mist

veil-of-mist:
  name: Veil of Mist
  kind: spell
  expansion: The Lost Legion
  colours: [blue]
  icons: [combat]
  other_side: mist-form

charm:
  name: Charm
  kind: spell
  expansion: The Lost Legion
  colours: [white]
  icons: [influence]
  other_side: possess

possess:
  name: Possess
  kind: spell
  expansion: The Lost Legion
  colours: [white]
  icons: [combat]
  other_side: charm

cure:
  name: Cure
  kind: spell
  expansion: The Lost Legion
  colours: [green]
  icons: [healing]
  other_side: disease

disease:
  name: Disease
  kind: spell
  expansion: The Lost Legion
  colours: [green]
  icons: [combat]
  other_side: cure
