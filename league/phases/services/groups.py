"""Steps of a write that set a phase's groups, and keep its fixtures filed under them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from config.errors import Invalid
from config.text import fold
from league.editing import check_no_results, delete_fixtures, new_edition
from league.models import Fixture, Group, Phase, Season
from league.phases.presets import GroupFields, group_name
from league.phases.rules.draws import deal_into_groups, in_order_drawn
from league.seasons.queries.loading import LoadedPhase, load_phase


def deal_again(phase: Phase, count: int | None, forget_teams: bool) -> None:
    """For a phase with no fixtures. Groups keep their names if there are still as many."""
    if phase.rules.is_bracket:
        wanted = 0
    elif "groups" in phase.rules.options:
        wanted = count or phase.groups.count() or 1
    else:
        wanted = 1
    if wanted != phase.groups.count():
        phase.groups.all().delete()
        names = [group_name(index, wanted, bool(phase.promotion)) for index in range(wanted)]
        Group.objects.bulk_create(
            Group(phase=phase, name=name, place=n) for n, name in enumerate(names)
        )
    elif forget_teams:
        phase.groups.update(teams=None)


def set_groups(phase: Phase, wanted: Sequence[GroupFields]) -> list[int]:
    """Gives the ids of the fixtures that it changed or deleted."""
    _check(phase, wanted)
    before = load_phase(phase)[1]
    unmatched = {fold(group.name): group for group in before.groups}
    by_name = [unmatched.pop(fold(fields["name"]), None) for fields in wanted]
    spellings: dict[str, str] = {}
    # A new name goes to a group whose name is no longer wanted, or else to a new group.
    renamed = iter(unmatched.values())
    groups = [group or next(renamed, None) or Group(phase=phase) for group in by_name]
    was_in = {team: group.pk for team, group in before.group_of.items()}
    old_names = {group.pk: (group.name, group.conference) for group in before.groups}
    for place, (group, fields) in enumerate(zip(groups, wanted, strict=True)):
        group.name, group.place = fields["name"], place
        if "conference" in fields:
            conference = fields["conference"] or ""
            group.conference = spellings.setdefault(fold(conference), conference)
        if "teams" in fields:
            group.teams = list(fields["teams"])
        group.save()
    phase.groups.exclude(pk__in=[group.pk for group in groups]).delete()
    _follow_new_names(phase, old_names, groups)
    if any("teams" in fields for fields in wanted):
        phase.groups.filter(teams__isnull=True).update(teams=[])
        phase.entrants = phase.planned_entrants = phase.drawn_from = phase.seeded_from = None
        phase.save()
    loaded_season, after = load_phase(phase)
    for team, group_id in was_in.items():
        now = after.group_of.get(team)
        # One table may be split up, as after an import. Its games between groups count for both.
        if now is None or (now.pk != group_id and len(before.groups) > 1):
            games = phase.fixtures.filter(Fixture.involving(team))
            check_no_results(games, loaded_season.teams[team].name, "It must stay in its group.")
    stale = [
        fixture.id
        for fixture in after.state.fixtures
        if _is_stale(fixture.home, fixture.away, fixture.outcome, was_in, after)
    ]
    return delete_fixtures(phase.fixtures.filter(pk__in=stale)) + file_fixtures(after)


def _follow_new_names(
    phase: Phase, old_names: Mapping[int, tuple[str, str]], groups: Sequence[Group]
) -> None:
    """Later phases, and the next season's promotion, know a group or a conference by name."""
    kept = [(*old_names[group.pk], group) for group in groups if group.pk in old_names]
    conferences = {fold(group.conference) for group in groups}
    names = {fold(name): group.name for name, _, group in kept}
    new_conferences = {
        fold(old): group.conference
        for _, old, group in kept
        if group.conference and fold(old) not in conferences
    }
    for later in phase.season.phases.filter(pk__gt=phase.pk):
        entrants = [*(later.entrants or ()), *(later.planned_entrants or ())]
        for entrant in entrants:
            if entrant.get("phase") != phase.pk:
                continue
            for key, renamed in (("group", names), ("conference", new_conferences)):
                if key in entrant:
                    entrant[key] = renamed.get(fold(entrant[key]), entrant[key])
        if later.plays_for and (phase.pk in later.feeder_ids or not later.feeder_ids):
            later.plays_for = names.get(fold(later.plays_for), later.plays_for)
        later.save()
    for following in Season.objects.filter(previous=phase.season_id):
        given = following.divisions_given or {}
        following.divisions_given = {t: names.get(fold(name), name) for t, name in given.items()}
        following.save()


def _is_stale(
    home: int, away: int, outcome: str | None, was_in: dict[int, int], after: LoadedPhase
) -> bool:
    groups = after.group_of.get(home), after.group_of.get(away)
    has_parted = was_in.get(home) == was_in.get(away) and groups[0] != groups[1]
    return None in groups or (has_parted and not outcome and not after.phase.custom_schedule)


def _check(phase: Phase, wanted: Sequence[GroupFields]) -> None:
    if len({fold(group["name"]) for group in wanted}) < len(wanted):
        raise Invalid("Each group needs a name of its own.", "groups")
    teams = [team for group in wanted for team in group.get("teams", ())]
    if len(set(teams)) < len(teams) or not set(teams) <= set(phase.season.team_ids):
        raise Invalid("List only teams of this season, and each in one group.", "groups")


def filing(loaded_phase: LoadedPhase, home: int, away: int) -> tuple[int | None, str]:
    """The group id and the title of a fixture between these teams."""
    group = loaded_phase.group_of.get(home)
    if group is None or group != loaded_phase.group_of.get(away):
        return None, ""
    return group.pk, group.name if len(loaded_phase.groups) > 1 else ""


def file_fixtures(loaded_phase: LoadedPhase) -> list[int]:
    moving = defaultdict(list)
    columns = ("pk", "home_id", "away_id", "group_id", "title")
    for pk, home, away, group, title in loaded_phase.phase.fixtures.values_list(*columns):
        if (wanted := filing(loaded_phase, home, away)) != (group, title):
            moving[wanted].append(pk)
    for (group, title), ids in moving.items():
        Fixture.objects.filter(pk__in=ids).update(group=group, title=title, **new_edition())
    return [pk for ids in moving.values() for pk in ids]


def fix_groups(
    loaded_phase: LoadedPhase, entrants: Sequence[int], keep_order: bool = False
) -> None:
    """Makes the draw of a table phase final."""
    phase = loaded_phase.phase
    seeds = entrants if keep_order else in_order_drawn(entrants, phase.draw, phase.seed)
    for group, teams in zip(
        loaded_phase.groups,
        deal_into_groups(seeds, len(loaded_phase.groups), phase.draw),
        strict=True,
    ):
        group.teams = teams
        group.save()
    phase.drawn_from = list(entrants)
    phase.save()


def place_newcomers(
    loaded_phase: LoadedPhase, teams: Sequence[int], group: Group | None = None
) -> None:
    """By default each joins the smallest group, or the lowest division."""
    for team in teams:
        smallest = min(loaded_phase.groups, key=lambda group: len(group.teams))
        chosen = group or (loaded_phase.groups[-1] if loaded_phase.has_divisions else smallest)
        chosen.teams.append(team)
        chosen.save()
    if teams and loaded_phase.phase.drawn_from is not None:
        loaded_phase.phase.drawn_from += teams
        loaded_phase.phase.save()
