from games.models.claims import OPEN_STATES, Claim, ClaimState
from games.models.matches import Match, MatchStatus, PlayedBy
from games.models.results import Action, Goals, Revision

__all__ = [
    "OPEN_STATES",
    "Action",
    "Claim",
    "ClaimState",
    "Goals",
    "Match",
    "MatchStatus",
    "PlayedBy",
    "Revision",
]
