# What each kind of subject is to the product. See docs/formats.md.
basic-action: {role: piece}
advanced-action: {role: piece}
spell: {role: piece}
artifact: {role: piece}
tactic: {role: piece}
skill: {role: piece}
faction-token: {role: piece}
unit: {role: ally}
enemy: {role: opponent}
trait: {role: trait}
site: {role: place}
terrain: {role: ground}
scenario: {role: mode}
hero: {role: player}
mechanic: {role: rule}
topic: {role: rule}
