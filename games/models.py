"""Django finds an app's models here. Each is defined in the folder of its feature."""

from games.live.models import LiveScore
from games.matches.models import Match, MatchStatus, PlayedBy
from games.proposals.models import Proposal
from games.results.models import OPEN_STATES, Action, Claim, ClaimState, Goals, Revision

__all__ = [
    "OPEN_STATES",
    "Action",
    "Claim",
    "ClaimState",
    "Goals",
    "LiveScore",
    "Match",
    "MatchStatus",
    "PlayedBy",
    "Proposal",
    "Revision",
]
