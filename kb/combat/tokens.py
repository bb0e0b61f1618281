"""Set out the enemies and Units of a fight, with what the site gives them."""

from collections import Counter
from collections.abc import Collection
from typing import cast

from msgspec.structs import replace

from compendium.errors import InputError, NotFoundError
from compendium.records import Attack, Subject, Variant
from compendium.records.combat import Site
from compendium.records.facts import Element
from compendium.words import slugify
from kb.combat.board import Ally, Blow, Board, Foe, worded
from kb.combat.fight import Enemy, Fight, Unit
from kb.combat.reading import at_least_one, subject_named
from kb.game import Game


def set_out(game: Game, fight: Fight) -> Board:
    if not game.combat.cites:
        raise InputError(f"There are no combat rules for {game.name}.")
    if fight.site is not None and fight.site not in game.combat.sites:
        message = f"site: There is no fortified site “{fight.site}”."
        raise NotFoundError(message, list(game.combat.sites), fight.site)
    if not fight.enemies:
        raise InputError("enemies: A fight needs at least one enemy.")
    at_least_one(fight.hero.armor, "hero.armor")
    at_least_one(fight.hero.hand_limit, "hero.hand_limit")
    board = Board(game, fight)
    board.allies = [_ally(board, unit, place) for place, unit in enumerate(fight.units)]
    return board


def add_enemies(board: Board) -> list[range]:
    """Returns, for each enemy, where the steps about it stand."""
    enemies, spans = board.fight.enemies, []
    copies, seen = Counter(enemy.name for enemy in enemies), Counter[str | None]()
    for place, enemy in enumerate(enemies):
        seen[enemy.name] += 1
        number = f" {seen[enemy.name] if enemy.name else place + 1}"
        is_alone = copies[enemy.name] == 1 if enemy.name else len(enemies) == 1
        start = len(board.steps)
        foe = _foe(board, enemy, f"enemies[{place}]", "" if is_alone else number)
        _fortify(board, foe, enemy)
        _give_bonus(board, foe)
        board.foes.append(foe)
        spans.append(range(start, len(board.steps)))
    return spans


def _foe(board: Board, enemy: Enemy, field: str, number: str = "", bare: str = "Enemy") -> Foe:
    game, subject, printed = board.game, None, Variant()
    for place, trait in enumerate(enemy.traits):
        if trait not in game.subjects or game.subjects[trait].role != "trait":
            known = [s.slug for s in game.subjects.values() if s.role == "trait"]
            raise NotFoundError(f"{field}.traits[{place}]: There is no trait “{trait}”.", known)
    if enemy.name is not None:
        subject = subject_named(game, enemy.name, ("opponent",), f"{field}.name", "enemy")
        printed = _printed(board, subject, enemy, field)
    elif enemy.armor is None and bare == "Enemy":
        raise InputError(f"{field}.armor: An enemy needs a name or an Armor.")
    at_least_one(enemy.armor, f"{field}.armor")
    at_least_one(enemy.elusive_armor, f"{field}.elusive_armor")
    slug = subject.slug if subject else ""
    armor = None if slug in game.combat.generals else enemy.armor or printed.armor
    foe = Foe(
        (subject.name if subject else bare) + number,
        subject,
        armor,
        {*(subject.traits if subject else ()), *printed.traits, *enemy.traits},
        elusive_armor=enemy.elusive_armor or printed.elusive_armor or 2 * (armor or 0),
        fame=(printed.fame or 0) if enemy.fame is None else enemy.fame,
        pile=printed.pile,
        faction=printed.faction,
        rampaging=enemy.rampaging,
        is_general=slug in game.combat.generals,
        level=printed.level or 0,
        defend=(printed.defend or 0) if enemy.defend is None else enemy.defend,
    )
    if enemy.elusive_armor:
        foe.traits.add("elusive")
    if "defend" in foe.traits and not foe.defend and enemy.defend is None:
        text = f"{foe.name} has Defend, but no value was given, so none is added."
        board.say(text, "defend", not_computed=True)
    typed = [Attack(a.element, a.value, a.summons) for a in enemy.attacks or ()]
    _arm(board, foe, printed.attacks if enemy.attacks is None else typed, enemy.summoned, field)
    return foe


def _arm(
    board: Board, foe: Foe, attacks: Collection[Attack], drawn: tuple[Enemy, ...], field: str
) -> None:
    if len(drawn) > (most := sum(bool(attack.summons) for attack in attacks)):
        raise InputError(f"{field}.summoned: {foe.name} summons {most}, not {len(drawn)}.")
    monsters = enumerate(drawn)
    for icon, attack in enumerate(attacks):
        if not attack.summons:
            name = foe.name if len(attacks) == 1 else f"{foe.name}, attack {icon + 1}"
            element = cast(Element, attack.element)
            foe.blows.append(Blow(name, attack.value, element, set(foe.traits), icon=icon))
        elif found := next(monsters, None):
            monster = _foe(board, found[1], f"{field}.summoned[{found[0]}]", bare="Monster")
            for blow in monster.blows:
                blow.name = f"{blow.name} (summoned by {foe.name})"
                blow.icon, blow.is_summoned, blow.monster = icon, True, monster
            foe.blows += monster.blows
        else:
            name = f"The {attack.summons} monster summoned by {foe.name}"
            foe.blows.append(Blow(name, None, "physical", set(), icon=icon, is_summoned=True))


def _printed(board: Board, subject: Subject, enemy: Enemy, field: str) -> Variant:
    combat, source = board.game.combat, [subject.explained_by]
    if subject.slug in combat.generals:
        if enemy.die is None:
            return Variant(attacks=(Attack(),))
        rolled = _row(board.game, subject, enemy.die, f"{field}.die")
        text = f"{subject.name} rolled {enemy.die}. {_doubt(subject)}"
        board.say(text.strip(), "general-attack", rulings=source)
        return rolled
    if subject.slug not in combat.leaders:
        return _variant(board, subject, enemy.variant, field)
    if enemy.level is None:
        text = f"The numbers of {subject.name} depend on its level, which was not given."
        board.say(text, "leader", rulings=source, not_computed=True)
        return Variant()
    row = _row(board.game, subject, str(enemy.level), f"{field}.level")
    text = f"{subject.name} keeps the numbers of level {enemy.level} all combat. {_doubt(subject)}"
    board.say(text.strip(), "leader", rulings=source)
    if "elusive" in row.traits and not enemy.elusive_armor:
        board.say_reading("elusive-leader")
    return replace(row, level=enemy.level, fame=combat.leaders[subject.slug])


def _doubt(subject: Subject) -> str:
    return (subject.facts and subject.facts.doubt) or ""


def _row(game: Game, subject: Subject, key: str, field: str) -> Variant:
    """Read from the table that players see, so that the numbers are stored once."""
    assert subject.facts
    table = subject.facts.tables[0]
    rows = {str(row[0]).lower(): row for row in table.rows}
    if key.lower() not in rows:
        raise InputError(f"{field}: For {subject.name} it is one of {', '.join(rows)}.", list(rows))
    *_, armor, attacks, abilities = rows[key.lower()]
    traits = (slug for name in str(abilities).split(", ") for slug in game.names.named(name))
    return Variant(
        armor=int(armor) if "Armor" in table.columns else None,
        attacks=tuple(
            Attack(slugify(kind), int(last)) if last.isdigit() else Attack(summons=last)
            for kind, last in (each.rsplit(" ", 1) for each in str(attacks).split(", "))
        ),
        traits=tuple(slug for slug in traits if game.subjects[slug].role == "trait"),
    )


def _variant(board: Board, subject: Subject, label: str | None, field: str) -> Variant:
    labels = {variant.label: variant for variant in subject.variants if variant.label}
    if label is not None and label not in labels:
        message = f"{field}.variant: {subject.name} has no variant “{label}”."
        raise NotFoundError(message, list(labels), label)
    if label is None and len(labels) > 1:
        text = f"{subject.name} come as {', '.join(labels)}. None was picked, so the first is used."
        board.say(text, rulings=[subject.explained_by], not_computed=True)
    return labels[label] if label else next(iter(subject.variants), Variant())


def _fortify(board: Board, foe: Foe, enemy: Enemy) -> None:
    site, has_wall = board.fight.site, board.fight.wall or enemy.wall
    if foe.is_general:
        board.say(f"{foe.name} cannot be attacked, and falls with the last of his army.", "general")
        return
    if site and foe.rampaging:
        board.say(f"{foe.name} is rampaging, and gets nothing from the site.", "rampaging")
    causes = [f"the {board.named(site)}"] if site and not foe.rampaging else []
    causes += ["the wall"] * has_wall
    foe.site_fortifications = len(causes)
    if causes and "unfortified" in foe.traits:
        text = f"{foe.name} is Unfortified, and so not fortified by {' or '.join(causes)}."
        board.say(text, "unfortified")
        causes = []
    causes += ["its own token"] * ("fortified" in foe.traits)
    walls, by = ["wall"] * has_wall, " and ".join(causes)
    if len(causes) > 1:
        text = f"{foe.name} is doubly fortified, by {by}: nothing reaches it in the first phase."
        board.say(text, "doubly-fortified", *walls)
    elif causes:
        text = f"{foe.name} is fortified by {by}: only Siege Attack reaches it in the first phase."
        board.say(text, "fortified", *walls)


def _give_bonus(board: Board, foe: Foe) -> None:
    slug = board.fight.site
    if not slug or foe.rampaging or (site := board.game.combat.sites[slug]) == Site():
        return
    if foe.is_general:
        board.say_reading("general-on-site")
        return
    gifts = []
    if site.armor and foe.armor:
        gifts.append(f"Armor {foe.armor} + {site.armor} = {foe.armor + site.armor}")
        foe.change_armor(site.armor)
    for blow in foe.blows:
        if blow.value is None:
            continue
        attack = worded(blow.element, "Attack", blow.value)
        if more := site.attack.get(blow.element):
            blow.value += more
            gifts.append(f"{attack} + {more} = {blow.value}")
        if (trait := site.gains.get(blow.element)) and not blow.has(trait):
            gifts.append(f"{board.named(trait)} on {attack}")
        blow.granted.update([trait] if trait else ())
    if gifts:
        board.say(f"The {board.named(slug)} gives {foe.name} {'; '.join(gifts)}.", "site-bonus")


def _ally(board: Board, unit: Unit, place: int) -> Ally:
    field, traits = f"units[{place}]", {f"{each}-resistance" for each in unit.resistances}
    at_least_one(unit.armor, f"{field}.armor")
    if unit.name is None:
        if unit.armor is None:
            raise InputError(f"{field}.armor: A Unit needs a name or an Armor.")
        return Ally(f"Unit {place + 1}", None, unit.armor, traits, unit.wounded)
    subject = subject_named(board.game, unit.name, ("ally",), f"{field}.name", "Unit")
    printed = _variant(board, subject, unit.variant, field)
    traits |= {*subject.traits, *printed.traits}
    return Ally(subject.name, subject.slug, unit.armor or printed.armor or 0, traits, unit.wounded)
