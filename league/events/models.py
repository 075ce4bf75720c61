"""What has happened in a league. Every write adds to it, in the same transaction."""

from django.db import models
from django.utils import timezone

from league.events.wording import Spelt
from league.leagues.models import League


class EventType(models.TextChoices):
    LEAGUE_CREATED = "league.created"
    LEAGUE_CHANGED = "league.changed"
    MEMBER_ADDED = "member.added"
    MEMBER_CHANGED = "member.changed"
    MEMBER_REMOVED = "member.removed"
    MANAGER_APPOINTED = "manager.appointed"
    MANAGER_REMOVED = "manager.removed"
    INVITATION_CREATED = "invitation.created"
    INVITATION_ACCEPTED = "invitation.accepted"
    INVITATION_REVOKED = "invitation.revoked"
    LINK_CREATED = "link.created"
    LINK_CHANGED = "link.changed"
    LINK_REVOKED = "link.revoked"
    BOT_CREATED = "bot.created"
    BOT_REVOKED = "bot.revoked"
    TEAM_CREATED = "team.created"
    TEAM_CHANGED = "team.changed"
    TEAM_DELETED = "team.deleted"
    TEAM_RESTORED = "team.restored"
    SEASON_RESTORED = "season.restored"
    TRASH_ERASED = "trash.erased"
    SQUAD_CHANGED = "squad.changed"
    SEASON_CREATED = "season.created"
    SEASON_CHANGED = "season.changed"
    SEASON_DELETED = "season.deleted"
    SEASON_SIMULATED = "season.simulated"
    SIMULATION_UNDONE = "simulation.undone"
    SEASON_IMPORTED = "season.imported"
    IMPORT_UNDONE = "import.undone"
    SHEET_CHANGED = "sheet.changed"
    ADJUSTMENT_MADE = "adjustment.made"
    ADJUSTMENT_UNDONE = "adjustment.undone"
    WITHDRAWAL_MADE = "withdrawal.made"
    WITHDRAWAL_UNDONE = "withdrawal.undone"
    PHASE_CREATED = "phase.created"
    PHASE_CHANGED = "phase.changed"
    PHASE_FINISHED = "phase.finished"
    PHASE_DELETED = "phase.deleted"
    ROUND_FINISHED = "round.finished"
    FIXTURES_CREATED = "fixtures.created"
    FIXTURES_CHANGED = "fixtures.changed"
    FIXTURES_DELETED = "fixtures.deleted"
    RESULT_RECORDED = "result.recorded"
    RESULT_CORRECTED = "result.corrected"
    RESULT_DELETED = "result.deleted"
    RESULT_MOVED = "result.moved"
    # Only in events that version 1.1 stored.
    RESULT_SET_ASIDE = "result.set_aside"
    CLAIM_MADE = "claim.made"
    CLAIM_DISPUTED = "claim.disputed"
    CLAIM_SETTLED = "claim.settled"
    PROPOSAL_MADE = "proposal.made"
    PROPOSAL_SETTLED = "proposal.settled"
    MATCH_STARTED = "match.started"
    MATCH_ABANDONED = "match.abandoned"
    WALKOVERS_GIVEN = "walkovers.given"
    WEBHOOK_CREATED = "webhook.created"
    WEBHOOK_CHANGED = "webhook.changed"
    WEBHOOK_TESTED = "webhook.tested"
    WEBHOOK_DELETED = "webhook.deleted"


FOR_ORGANIZERS = frozenset(
    type
    for type in EventType.values
    if type.startswith(
        ("member.", "manager.", "invitation.", "link.", "bot.", "webhook.", "trash.")
    )
)


class Event(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="events", db_index=False)
    # Counted under the league's lock, so it rises in the order of commit.
    sequence = models.PositiveBigIntegerField()
    type = models.CharField(max_length=30)
    at = models.DateTimeField(default=timezone.now)
    # Who did it, as a `Wording`.
    made_by = models.JSONField()
    # Not a foreign key, because an event outlives its season.
    season_id = models.BigIntegerField(null=True)
    # Its sentence, as a `Wording`.
    wording = models.JSONField()
    data = models.JSONField(default=dict)

    # Not stored. `spell_events` sets them.
    by: Spelt
    told: Spelt
    # The names of a result's two teams.
    names: dict[str, str]

    class Meta:
        ordering = ["sequence"]
        constraints = [
            models.UniqueConstraint(fields=["league", "sequence"], name="one_event_a_sequence")
        ]
