"""The error codes that an operation can answer with, for the schema.

A view lists its own in `error_codes`. Here are those that every operation has, and the sets that
several views share. Every error that a test meets is checked against its view's.
"""

# Pairs of an HTTP status and a code. Join them with `|`.
ErrorCodes = frozenset[tuple[int, str]]


def _with_status(status: int, *codes: str) -> ErrorCodes:
    return frozenset((status, code) for code in codes)


def invalid(*codes: str) -> ErrorCodes:
    return _with_status(400, *codes)


def unauthorized(*codes: str) -> ErrorCodes:
    return _with_status(401, *codes)


def forbidden(*codes: str) -> ErrorCodes:
    return _with_status(403, *codes)


def conflict(*codes: str) -> ErrorCodes:
    return _with_status(409, *codes)


_EVERY_REQUEST = (
    invalid("invalid", "invalid_choice", "required", "blank", "parse_error")
    | invalid("min_value", "max_value", "max_length", "max_string_length")
    | invalid("control_character", "null_characters_not_allowed")
    | invalid("surrogate_characters_not_allowed")
    | unauthorized("not_authenticated", "authentication_failed")
    | forbidden("permission_denied")
    | _with_status(404, "not_found")
    | _with_status(429, "throttled")
    | _with_status(500, "error")
    | _with_status(503, "unavailable")
)
_EVERY_WRITE = (
    invalid("null", "empty", "min_length", "not_a_list", "does_not_exist", "date")
    | invalid("unknown_field", "incomplete_body")
    | _with_status(408, "request_timeout")
    | conflict("conflict")
    | _with_status(412, "precondition_failed")
    | _with_status(413, "too_large")
    | _with_status(415, "unsupported_media_type")
)
_EVERY_POST = conflict("idempotency_key_reused", "answer_lost")


def common_to(method: str) -> ErrorCodes:
    """Those that any operation with this HTTP method can answer with."""
    if method == "GET":
        return _EVERY_REQUEST | invalid("too_large")
    if method == "POST":
        return _EVERY_REQUEST | _EVERY_WRITE | _EVERY_POST
    return _EVERY_REQUEST | _EVERY_WRITE


IN_A_SEASON = conflict("season_closed", "next_round_played")
GAMES_AT_STAKE = conflict("has_results", "claim_open", "match_open")
CLAIM_ALREADY_ANSWERED = conflict("claim_confirmed", "claim_disputed", "claim_replaced")
UNDRAWABLE = conflict(
    "phase_not_over", "round_not_over", "shared_position", "too_few_teams", "entered_twice"
)
UNREADABLE_FILE = invalid(
    "no_header", "no_rows", "too_many_rows", "too_many_teams", "wrong_format", "wrong_game"
)
BROKEN_RULES = invalid(
    "call_not_allowed",
    "card_locked",
    "card_not_held",
    "draw_needed",
    "game_not_over",
    "game_over",
    "illegal_move",
    "impossible_score",
    "not_a_pair",
    "pass_not_allowed",
    "shootout_not_needed",
    "suit_needed",
    "too_many_cards",
    "too_many_goals",
    "too_many_takers",
    "unknown_move",
    "unreadable_card",
    "winner_needed",
    "wrong_game",
    "wrong_hand_size",
    "wrong_periods",
)
PLANNING_PHASES = (
    GAMES_AT_STAKE
    | UNDRAWABLE
    | invalid("wrong_format", "too_few_teams", "too_many_games")
    | conflict("feeds_a_phase", "wrong_ranking")
)
PLACING_A_FIXTURE = (
    GAMES_AT_STAKE
    | invalid("not_in_season", "not_in_phase", "wrong_group", "wrong_format", "too_many_games")
    | conflict("double_booked", "withdrawn", "phase_ended", "feeds_a_phase")
)
POSTPONING = PLACING_A_FIXTURE | conflict("not_scheduled", "on_a_holiday", "out_of_order")
RECORDING_A_RESULT = (
    BROKEN_RULES
    | conflict("void", "first_leg_unplayed", "teams_changed", "match_open", "claim_open")
    | conflict("already_played", "second_leg_played", "other_house_rules")
)
