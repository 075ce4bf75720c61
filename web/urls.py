from django.urls import URLPattern, URLResolver, include, path

from web.accounts import users
from web.accounts import views as accounts
from web.desk import changes
from web.desk import views as desk
from web.embeds import views as embeds
from web.fixtures import calendar, dating, proposals
from web.fixtures import views as schedules
from web.house_rules import views as rules
from web.importing import squads
from web.importing import views as imports
from web.leagues import archives, starting
from web.leagues import views as leagues
from web.live import streams
from web.matches import steps
from web.matches import views as matches
from web.odds import views as odds
from web.people import bots, joining, links, person
from web.people import views as people
from web.phases import arranging
from web.phases import views as phases
from web.replays import views as replays
from web.reports import views as reports
from web.results import answering, entry, keypad, rounds, scoresheets
from web.results import views as fixtures
from web.seasons import engine, manage, tv
from web.seasons import views as seasons
from web.statistics import views as record_book
from web.teams import page as team_page
from web.teams import sheets, transfers
from web.teams import views as my_team
from web.trash import views as trash
from web.webhooks import views as webhooks

_season = [
    path("", seasons.season, name="season"),
    path("stream/", streams.of_season, name="season-stream"),
    path("games/", schedules.games, name="games"),
    path("more/", seasons.more, name="more"),
    path("report/", reports.report, name="report"),
    path("bracket/", seasons.bracket, name="bracket"),
    path("scorers/", seasons.scorers, name="scorers"),
    path("forecast/", odds.tab, name="odds"),
    path("forecast/ties/", odds.of_ties, name="tie-odds"),
    path("forecast/tv/", odds.on_tv, name="tv-odds"),
    path("teams/<id:team_id>/", team_page.in_season, name="season-team"),
    path("teams/<id:team_id>/forecast/", odds.of_team, name="team-odds"),
    path("sign-up/", joining.sign_team_up, name="sign-up"),
    path("conference-playoffs/", phases.conference_playoffs, name="conference-playoffs"),
    path("play/", seasons.play, name="play"),
    path("pick/", joining.pick_team, name="pick-team"),
    path("claims/", seasons.claims, name="claims"),
    path("how-to-play/", rules.of_season, name="how-to-play"),
    path("stats/", record_book.statistics, name="statistics"),
    path("calibrate/", replays.calibrate, name="calibrate"),
    path("simulated/", engine.take_back, name="take-back-simulated"),
    path("engine/", engine.choose_teams, name="engine-teams"),
    path("engine/catch-up/", engine.catch_up, name="catch-up"),
    path("timetable/", schedules.timetable, name="timetable"),
    path("timetable/edit/", calendar.edit, name="schedule"),
    path("calendar/", calendar.show, name="calendar"),
    path("calendar/holiday/", calendar.holiday, name="holiday"),
    path("calendar/break/", calendar.add_break, name="add-break"),
    path("share/", links.share, name="share"),
    path("share/address/", links.choose_address, name="choose-address"),
    path("share/tv/", tv.with_qr_code, name="tv-with-qr-code"),
    path("tv/", tv.tv, name="tv"),
    path("import/", imports.upload, name="import"),
    path("sheets/<id:team_id>/", sheets.sheet, name="sheet"),
    path("sheets/<id:team_id>/edit/", sheets.edit, name="edit-team"),
    path("manage/", desk.desk, name="manage"),
    path("scores/", rounds.round_scores, name="round-scores"),
    path("phases/plan/", phases.plan, name="plan"),
    path("rules/", manage.rules, name="season-rules"),
    path("teams/add/", manage.add_team, name="add-team"),
    path("teams/<id:team_id>/remove/", manage.remove_team, name="remove-team"),
    path("keep-guests/", people.keep_guests, name="keep-guests"),
    path("withdraw/", manage.withdraw, name="withdraw"),
    path("adjust/", manage.adjust, name="adjust"),
    path("schedule/", manage.make_fixtures, name="make-fixtures"),
    path("simulate/", engine.simulate, name="simulate-season"),
    path("playoffs/", manage.start_playoffs, name="start-playoffs"),
    path("phases/add/", phases.add, name="add-phase"),
    path("close/", manage.close, name="close-season"),
    path("next/", manage.next_season, name="next-season"),
    path("delete/", trash.delete_season, name="delete-season"),
]
# For a fixture, or for two teams of open play.
_recording = [
    path("cards/", keypad.keypad, name="cards"),
    path("cards/check/", keypad.check, name="check-taps"),
    path("cards/news/", keypad.news, name="keypad-news"),
    path("cards/live/", keypad.live, name="keypad-live"),
    path("cards/save/", keypad.save, name="save-taps"),
    path("match/", matches.start, name="start-match"),
    path("score/", entry.score, name="score"),
]
_phase: list[URLPattern | URLResolver] = [
    path("edit/", phases.edit, name="edit-phase"),
    path("groups/", arranging.groups, name="edit-groups"),
    path("seeds/", arranging.seeds, name="edit-seeds"),
    path("games/<id:home_id>/<id:away_id>/", include(_recording)),
    path("games/<id:home_id>/<id:away_id>/same/", entry.same_game, name="same-game"),
    path("end/", phases.end, name="end-phase"),
    path("lots/", arranging.lots, name="lots"),
    path("lots/draw/", arranging.draw_at_random, name="draw-lots"),
    path("lots/clear/", arranging.clear_lots, name="clear-lots"),
    path("draw/again/", phases.draw_again, name="draw-again"),
    path("draw/take-back/", phases.take_back, name="take-back-draw"),
    path("vacant-places/", phases.drop_vacant_places, name="drop-vacant-places"),
    path("draw/", phases.draw, name="draw-phase"),
    path("accept/", phases.accept_schedule, name="accept-schedule"),
    path("remove/", phases.remove, name="remove-phase"),
]
_fixture = [
    path("notes/", fixtures.notes, name="game-notes"),
    path("scoresheet/", scoresheets.scoresheet, name="scoresheet"),
    path("", fixtures.game, name="game"),
    *_recording,
    path("steps/", steps.of_fixture, name="steps-of-game"),
    path("simulate/", fixtures.simulate, name="simulate-game"),
    path("move/", fixtures.move, name="move-result"),
    path("delete/", fixtures.delete_result, name="delete-result"),
    path("cancel/", proposals.cancel, name="cancel-game"),
    path("forecast/", odds.of_game, name="game-odds"),
    path("date/", dating.edit, name="reschedule"),
]
_match = [
    path("", matches.table, name="match"),
    path("stream/", streams.of_match, name="match-stream"),
    path("changes/", matches.changes, name="match-changes"),
    path("move/", matches.move, name="match-move"),
    path("rules/", matches.rules, name="match-rules"),
    path("steps/", steps.of_match, name="steps-of-match"),
    path("rematch/", matches.rematch, name="rematch"),
    path("abandon/", matches.abandon, name="abandon-match"),
]
_league = [
    path("", leagues.league, name="league"),
    path("records/", record_book.records, name="records"),
    path("settings/", leagues.settings, name="league-settings"),
    path("seasons/add/", starting.add_season, name="add-season"),
    path("people/", people.listing, name="people"),
    path("people/add/", people.add, name="add-person"),
    path("webhooks/", webhooks.add, name="add-webhook"),
    path("import/", imports.upload_seasons, name="import-seasons"),
    path("bots/", bots.add, name="add-bot"),
    path("bots/<id:bot_id>/revoke/", bots.revoke, name="revoke-bot"),
    path("squads/", squads.upload, name="import-squads"),
    path("delete/", trash.delete_league, name="delete-league"),
]

_person = [
    path("", person.show, name="person"),
    path("edit/", person.edit, name="edit-person"),
    path("remove/", person.remove, name="remove-person"),
    path("tokens/", person.add_phone, name="add-phone"),
    path("tokens/<id:token_id>/end/", person.end_phone, name="end-phone"),
    path("account/", person.make_account, name="make-account"),
    path("account/add/", person.add_to_account, name="add-to-account"),
    path("forget/", person.forget_guest, name="forget-guest"),
]

urlpatterns = [
    path("embed/seasons/<id:season_id>/stream/", embeds.stream, name="embed-stream"),
    path("", leagues.home, name="home"),
    path("start/", starting.start, name="start"),
    path("start/estimates/", starting.estimates, name="estimates"),
    path("phases/<id:phase_id>/", include(_phase)),
    path("rules/<slug:game>/", rules.of_game, name="rules"),
    path("archives/", archives.upload, name="load-archive"),
    path("replay/", replays.start, name="replay"),
    path("teams/<id:team_id>/", record_book.team, name="team"),
    path("players/<id:player_id>/", record_book.player, name="player"),
    path("players/<id:player_id>/transfer/", transfers.transfer, name="transfer"),
    *(
        path(f"embed/seasons/<id:season_id>/{part}/", embeds.embed, {"part": part})
        for part in embeds.PARTS
    ),
    path("play/", matches.play_now, name="play-now"),
    path("matches/<id:match_id>/", include(_match)),
    path("login/", accounts.LoginView.as_view(), name="login"),
    path("welcome/", accounts.welcome, name="welcome"),
    path("logout/", accounts.logout, name="logout"),
    path("join/", joining.join, name="join"),
    path("name/", joining.name_guest, name="guest-name"),
    path("invitation/", joining.accept, name="accept-invitation"),
    path("teams/<id:team_id>/mine/", my_team.my_team, name="my-team"),
    path("proposals/<id:proposal_id>/accept/", proposals.accept, name="accept-proposal"),
    path("proposals/<id:proposal_id>/drop/", proposals.drop, name="drop-proposal"),
    path("claims/<id:claim_id>/confirm/", answering.confirm, name="confirm-claim"),
    path("claims/<id:claim_id>/dispute/", answering.dispute, name="dispute-claim"),
    path("claims/<id:claim_id>/reject/", answering.reject, name="reject-claim"),
    path("claims/<id:claim_id>/withdraw/", answering.withdraw, name="withdraw-claim"),
    path(
        "teams/<id:team_id>/no-manager/", people.leave_without_manager, name="leave-without-manager"
    ),
    path(
        "invitations/<id:invitation_id>/revoke/", people.revoke_invitation, name="revoke-invitation"
    ),
    path("account/", accounts.account, name="account"),
    path("account/password/", accounts.password, name="password"),
    path("account/tokens/<id:token_id>/revoke/", accounts.revoke_token, name="revoke-token"),
    path("users/", users.listing, name="users"),
    path("users/add/", users.add, name="add-user"),
    path("users/<id:user_id>/password/", users.reset_link, name="reset-password"),
    path("users/<id:user_id>/switch/", users.switch, name="switch-user"),
    path("reset/", accounts.reset_password, name="use-reset-link"),
    path("account/delete/", accounts.delete_account, name="delete-account"),
    path("trash/", trash.listing, name="trash"),
    path("trash/<id:item_id>/restore/", trash.restore, name="restore"),
    path("trash/<id:item_id>/erase/", trash.erase, name="erase"),
    path("teams/<id:team_id>/delete/", trash.delete_team, name="delete-team"),
    path("users/<id:user_id>/remove/", users.remove, name="remove-user"),
    path("leagues/<id:league_id>/", include(_league)),
    path("seasons/<id:season_id>/", include(_season)),
    path("fixtures/<id:fixture_id>/", include(_fixture)),
    path("people/<id:person_id>/", include(_person)),
    path("changes/<id:change_id>/undo/", changes.undo, name="undo"),
    path("imports/<id:import_id>/undo/", imports.undo, name="undo-import"),
    path("webhooks/<id:webhook_id>/", webhooks.show, name="webhook"),
    path("webhooks/<id:webhook_id>/stream/", webhooks.stream, name="webhook-stream"),
    path("webhooks/<id:webhook_id>/test/", webhooks.test, name="test-webhook"),
    path("webhooks/<id:webhook_id>/pause/", webhooks.pause, name="pause-webhook"),
    path("webhooks/<id:webhook_id>/remove/", webhooks.remove, name="remove-webhook"),
    path("links/<id:link_id>/close/", links.close, name="close-link"),
    path("links/<id:link_id>/revoke/", links.revoke, name="revoke-link"),
    path("adjustments/<id:adjustment_id>/undo/", manage.undo_adjustment, name="undo-adjustment"),
    path("withdrawals/<id:withdrawal_id>/undo/", manage.undo_withdrawal, name="undo-withdrawal"),
]
