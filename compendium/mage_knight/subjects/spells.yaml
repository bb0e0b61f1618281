# Model-compiled from public listings, and not checked against the printed components.

fireball:
  name: Fireball
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: firestorm
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        red.

firestorm:
  name: Firestorm
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: fireball
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        red.

flame-wall:
  name: Flame Wall
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: flame-wave
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        red.

flame-wave:
  name: Flame Wave
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: flame-wall
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        red.

burning-shield:
  name: Burning Shield
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: exploding-shield
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        red.

exploding-shield:
  name: Exploding Shield
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: burning-shield
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        red.

demolish:
  name: Demolish
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: disintegrate
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        red.

disintegrate:
  name: Disintegrate
  kind: spell
  expansion: Base Game
  colours: [red]
  icons: [combat]
  other_side: demolish
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        red.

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
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        white.

mass-expose:
  name: Mass Expose
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [combat]
  other_side: expose
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        white.

whirlwind:
  name: Whirlwind
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [combat]
  other_side: tornado
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        white.

tornado:
  name: Tornado
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [combat]
  other_side: whirlwind
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        white.

wings-of-wind:
  name: Wings of Wind
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [move]
  other_side: wings-of-night
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        white.

wings-of-night:
  name: Wings of Night
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [combat]
  other_side: wings-of-wind
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        white.

call-to-arms:
  name: Call to Arms
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [special]
  other_side: call-to-glory
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        white.

call-to-glory:
  name: Call to Glory
  kind: spell
  expansion: Base Game
  colours: [white]
  icons: [special]
  other_side: call-to-arms
  variants:
    - doubt: >-
        One listing has the red and white spells the other way round. A picture of the card shows
        white.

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
  variants:
    - doubt: Listed once as red.

earthquake:
  name: Earthquake
  kind: spell
  expansion: Base Game
  colours: [green]
  icons: [combat]
  other_side: tremor
  variants:
    - doubt: Listed once as red.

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
  variants:
    - doubt: Listed once as white. The icons rest on a single listing.

sacrifice:
  name: Sacrifice
  kind: spell
  expansion: The Lost Legion
  colours: [red]
  icons: [combat]
  other_side: offering
  variants:
    - doubt: Listed once as white. The icons rest on a single listing.

mist-form:
  name: Mist Form
  kind: spell
  expansion: The Lost Legion
  colours: [blue]
  icons: [move]
  other_side: veil-of-mist
  variants:
    - doubt: The icons rest on a single listing.

veil-of-mist:
  name: Veil of Mist
  kind: spell
  expansion: The Lost Legion
  colours: [blue]
  icons: [combat]
  other_side: mist-form
  variants:
    - doubt: The icons rest on a single listing.

charm:
  name: Charm
  kind: spell
  expansion: The Lost Legion
  colours: [white]
  icons: [influence]
  other_side: possess
  variants:
    - doubt: Listed once as red. The icons rest on a single listing.

possess:
  name: Possess
  kind: spell
  expansion: The Lost Legion
  colours: [white]
  icons: [combat]
  other_side: charm
  variants:
    - doubt: Listed once as red. The icons rest on a single listing.

cure:
  name: Cure
  kind: spell
  expansion: The Lost Legion
  colours: [green]
  icons: [healing]
  other_side: disease
  variants:
    - doubt: Listed once as white. The icons rest on a single listing.

disease:
  name: Disease
  kind: spell
  expansion: The Lost Legion
  colours: [green]
  icons: [combat]
  other_side: cure
  variants:
    - doubt: Listed once as white. The icons rest on a single listing.
