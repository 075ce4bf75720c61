"""The error codes that each operation can answer with, for the schema.

Every error that a test meets is checked against these, so a new code has to be added here.
"""

import re

# By status. A write's are those of a read, and more.
_OF_A_READ = {
    400: "invalid invalid_choice required blank min_value max_value max_length control_character "
    "parse_error null_characters_not_allowed surrogate_characters_not_allowed max_string_length",
    401: "not_authenticated authentication_failed",
    403: "permission_denied",
    404: "not_found",
    429: "throttled",
    500: "error",
    503: "unavailable",
}
_OF_A_WRITE = {
    400: "null empty min_length not_a_list does_not_exist date unknown_field incomplete_body",
    408: "request_timeout",
    409: "conflict",
    412: "precondition_failed",
    413: "too_large",
    415: "unsupported_media_type",
}
_OF_A_POST = {409: "idempotency_key_reused answer_lost"}

_BROKEN_RULES = (
    "unreadable_card call_not_allowed card_locked card_not_held draw_needed game_not_over "
    "game_over illegal_move impossible_score not_a_pair pass_not_allowed shootout_not_needed "
    "suit_needed too_many_cards too_many_goals too_many_takers unknown_move winner_needed "
    "wrong_game wrong_hand_size wrong_periods"
)
_UNREADABLE_FILE = "no_header no_rows too_many_rows too_many_teams wrong_format wrong_game"
_GAMES_AT_STAKE = "has_results claim_open match_open"
_UNPLAYABLE = "void first_leg_unplayed teams_changed match_open claim_open"
_UNDRAWABLE = "phase_not_over round_not_over shared_position too_few_teams entered_twice"

_IN_A_SEASON = (
    r"(fixtures|phases|claims|matches|imports|adjustments|withdrawals)_.*"
    r"|seasons_(?!create|links|next|destroy).*"
)

# A pattern of the ids of operations that write, and the codes that they add.
_PARTICULAR: list[tuple[str, dict[int, str]]] = [
    (_IN_A_SEASON, {409: "season_closed next_round_played"}),
    (r"(leagues|teams|seasons|players|fixtures|members)_(partial_)?update", {400: "fixed"}),
    (
        r"(teams|users|players)_((bulk_)?create|(partial_)?update)|nights_create|replays_create"
        r"|(leagues_members|teams_managers|trash_restore|auth_accept)_create"
        r"|seasons_(withdrawals|sign_ups)_create|teams_squad_update|players_transfer_create",
        {409: "unique"},
    ),
    (r"auth_token_create", {401: "account_off"}),
    (r"auth_accept_create", {400: "invalid_invitation"}),
    (r"(members|users)_(destroy|(partial_)?update)|auth_me_delete_create", {409: "last_organizer"}),
    (r"teams_((bulk_)?create|(partial_|logo_)?update)", {400: "too_large wrong_game"}),
    (r"(teams|players|seasons|leagues)_destroy", {409: f"{_GAMES_AT_STAKE} season_closed"}),
    (r"teams_destroy", {409: "has_transfers feeds_a_phase"}),
    (r"players_.*|teams_squad_update", {400: "wrong_game"}),
    (r"trash_.*", {409: "season_in_trash team_in_trash season_closed next_season_exists"}),
    (r"seasons_(partial_)?update", {409: f"{_GAMES_AT_STAKE} feeds_a_phase"}),
    (r"seasons_next_create", {409: f"next_season_exists season_not_over {_UNDRAWABLE}"}),
    (r"seasons_picks_create", {403: "pick_revoked", 409: "team_taken"}),
    (r"seasons_sign_ups_create", {403: "sign_up_off pick_revoked", 409: "team_taken"}),
    (r"seasons_(adjustments|withdrawals|picks)_create", {400: "not_in_season"}),
    (r"seasons_adjustments_create", {400: "wrong_format wrong_ranking"}),
    (
        r"seasons_(phases|fixtures|playoffs|conference_playoffs)_.*|phases_(?!games).*",
        {
            400: "wrong_format too_few_teams",
            409: f"{_GAMES_AT_STAKE} {_UNDRAWABLE} feeds_a_phase wrong_ranking",
        },
    ),
    (r"phases_fixtures_destroy", {409: "no_fixtures"}),
    (r"seasons_playoffs_create", {409: "league_not_over"}),
    (r"seasons_conference_playoffs_create", {400: "no_conferences", 409: "playoffs_exist"}),
    (
        r"fixtures_(create|destroy|(partial_)?update|postpone_create)|phases_games_create",
        {
            400: "not_in_season not_in_phase wrong_group wrong_format too_many_games",
            409: f"{_GAMES_AT_STAKE} double_booked withdrawn phase_ended feeds_a_phase",
        },
    ),
    (r"fixtures_postpone_create", {409: "not_scheduled"}),
    (
        r"fixtures_(result|simulate)_.*|claims_.*|matches_.*|phases_games_create",
        {
            400: _BROKEN_RULES,
            409: f"{_UNPLAYABLE} already_played second_leg_played other_house_rules",
        },
    ),
    (r"games_.*|seasons_house_rules_partial_update", {400: _BROKEN_RULES}),
    (r"claims_.*", {409: "claim_confirmed claim_disputed claim_replaced"}),
    (r"matches_.*", {403: "wrong_seat", 409: "wrong_ply match_over"}),
    (r"seasons_simulate_create", {400: "too_few_teams", 409: _UNDRAWABLE}),
    (r"seasons_calibrate_create", {400: "wrong_game too_few_teams"}),
    (
        r"(seasons_simulated|withdrawals|imports)_destroy",
        {409: f"{_GAMES_AT_STAKE} feeds_a_phase changed_since"},
    ),
    (r"(seasons_import|leagues_squads|replays)_create", {400: _UNREADABLE_FILE}),
    (r"replays_create", {400: "too_few_teams no_conferences"}),
    (
        r"seasons_import_create",
        {
            400: "ambiguous_dates mixed_dates year_needed columns_needed "
            "several_competitions several_seasons "
            "not_in_phase wrong_group too_many_games",
            409: f"{_GAMES_AT_STAKE} already_played phase_ended",
        },
    ),
    (r"leagues_webhooks_create|webhooks_partial_update", {400: "private_address"}),
    (r"webhooks_test_create", {409: "paused"}),
]


# The reads that only one of the games has.
_OF_ONE_GAME = r".*_(ratings|scorers|squad)_.*"


def codes_of(operation_id: str, method: str, status: int) -> list[str]:
    tables = [_OF_A_READ, *[{400: "wrong_game"}] * bool(re.fullmatch(_OF_ONE_GAME, operation_id))]
    if method != "GET":
        tables += [_OF_A_WRITE, *[_OF_A_POST] * (method == "POST")]
        tables += [codes for ids, codes in _PARTICULAR if re.fullmatch(ids, operation_id)]
    return sorted({code for table in tables for code in table.get(status, "").split()})


def every_code() -> list[str]:
    tables = (_OF_A_READ, _OF_A_WRITE, _OF_A_POST, *(codes for _, codes in _PARTICULAR))
    return sorted({code for table in tables for codes in table.values() for code in codes.split()})
