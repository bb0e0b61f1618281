# Subjects that have no section of their own in the compendium.

unfortified: {name: Unfortified, kind: trait}
ambush-trait: {name: Ambush, kind: trait}
pursuit: {name: Pursuit, kind: trait}
fire-attack: {name: Fire Attack, kind: trait}
ice-attack: {name: Ice Attack, kind: trait}

blocking: {name: Blocking, kind: mechanic}
assigning-damage: {name: Assigning Damage, kind: mechanic}
ranged-attack: {name: Ranged Attack, kind: mechanic}
siege-attack: {name: Siege Attack, kind: mechanic}
attack-phase: {name: Attack Phase, kind: mechanic}
armor: {name: Armor, kind: mechanic}
wounds: {name: Wounds, kind: mechanic}
units: {name: Units, kind: mechanic}
recruiting: {name: Recruiting, kind: mechanic}
crystals: {name: Crystals, kind: mechanic}
source: {name: The Source, kind: mechanic}
black-mana: {name: Black Mana, kind: mechanic}
gold-mana: {name: Gold Mana, kind: mechanic}
hand-limit: {name: Hand Limit, kind: mechanic}
interaction-with-locals: {name: Interaction with Locals, kind: mechanic}
cooperative-assault: {name: Cooperative Assault, kind: mechanic}
banners: {name: Banners, kind: mechanic}
day-and-night: {name: Day and Night, kind: mechanic}
safe-space: {name: Safe Space, kind: mechanic}
special-effects: {name: Special Effects, kind: mechanic}
solo-play: {name: Solo Play, kind: mechanic}
team-play: {name: Team Play, kind: mechanic}
grouping-enemies: {name: Grouping Enemies, kind: mechanic}
rewards: {name: Rewards, kind: mechanic}
shield-tokens: {name: Shield Tokens, kind: mechanic}
reverting: {name: Reverting, kind: mechanic}

draconum: {name: Draconum, kind: topic}
faction-leader: {name: Faction Leader, kind: topic}
basics: {name: Basics, kind: topic}

graveyard: {name: Graveyard, kind: site}
megapolis: {name: Megapolis, kind: site}
volkares-camp: {name: Volkare's Camp, kind: site}

plains: {name: Plains, kind: terrain}
forest: {name: Forest, kind: terrain}

first-reconnaissance: {name: First Reconnaissance, kind: scenario}
full-conquest: {name: Full Conquest, kind: scenario}
blitz-conquest: {name: Blitz Conquest, kind: scenario}
solo-conquest: {name: Solo Conquest, kind: scenario}
full-cooperation: {name: Full Cooperation, kind: scenario}
blitz-cooperation: {name: Blitz Cooperation, kind: scenario}
mines-liberation: {name: Mines Liberation, kind: scenario}
druid-nights: {name: Druid Nights, kind: scenario}
dungeon-lords: {name: Dungeon Lords, kind: scenario}
conquer-and-hold: {name: Conquer and Hold, kind: scenario}
one-to-return: {name: One to Return, kind: scenario}
volkares-return: {name: Volkare's Return, kind: scenario}
volkares-quest: {name: Volkare's Quest, kind: scenario}
life-and-death: {name: Life and Death, kind: scenario}
realm-of-the-dead: {name: Realm of the Dead, kind: scenario}
hidden-valley: {name: Hidden Valley, kind: scenario}
lost-relic: {name: Lost Relic, kind: scenario}

arythea: {name: Arythea, kind: hero, expansion: Base Game}
goldyx: {name: Goldyx, kind: hero, expansion: Base Game}
norowas: {name: Norowas, kind: hero, expansion: Base Game}
tovak: {name: Tovak, kind: hero, expansion: Base Game}
wolfhawk: {name: Wolfhawk, kind: hero, expansion: The Lost Legion}
krang: {name: Krang, kind: hero, expansion: Krang}
braevalar: {name: Braevalar, kind: hero, expansion: Shades of Tezla}

red-city: {name: Red City, kind: site}
green-city: {name: Green City, kind: site}
blue-city: {name: Blue City, kind: site}
white-city: {name: White City, kind: site}
refugee-camp: {name: Refugee Camp, kind: site}
