"""People join, leave, change phones and are removed at random. Only those named are touched."""

from random import Random

import pytest
from django.test import Client

from accounts.models import User
from tests.helpers import PASSWORD, Api


class Friend:
    """A person, as seen through one of their tokens."""

    def __init__(self, api, came_by=None, made_by=None):
        self.api, self.came_by, self.made_by = api, came_by, made_by
        me = api.get("auth/me/")
        self.id, self.user = me["people"][0]["id"], me["id"]
        self.url = f"people/{self.id}/"

    def access(self, night):
        me = self.api.request("GET", "auth/me/")
        if me.status_code != 200 or not me.json()["people"]:
            return None
        (person,) = me.json()["people"]
        may_simulate = self.api.request("POST", f"{night.url}simulate/", {"seed": -1})
        return {
            "role": person["role"],
            "teams": person["teams"],
            "reads": [season["id"] for season in self.api.all("seasons/")],
            "keeps_score": may_simulate.status_code not in (403, 404),
        }


class Evening:
    """Each action gives the friends that it names."""

    def __init__(self, night, new_user, seed):
        self.night, self.api, self.new_user, self.rng = night, night.api, new_user, Random(seed)
        self.people, self.friends, self.links = f"leagues/{night.league}/people/", [], []
        self.admin = new_user("admin", is_admin=True)
        night.api.post("seasons/", league=night.league, name="Other")
        self.add_member()
        self.make_link()
        for _ in range(3):
            self.scan()
        self.look()

    def an_organizer(self):
        deputies = [f for f in self.friends if self.seen[f]["role"] == "organizer"]
        return self.rng.choice([None, *deputies])

    def look(self):
        self.seen = {friend: friend.access(self.night) for friend in self.friends}
        return self.seen

    def a_team(self):
        return self.rng.choice(list(self.night.ids.values()))

    def add_member(self):
        api = self.new_user(name := f"user{self.rng.random()}")
        role = self.rng.choice(["viewer", "scorekeeper", "organizer", "organizer"])
        self.api.post(f"leagues/{self.night.league}/members/", username=name, role=role)
        self.friends.append(Friend(api))
        self.look()
        return []

    def make_link(self):
        maker = self.an_organizer()
        fields = self.rng.choice([{}, {"role": "viewer", "picks_team": True}])
        made = (maker or self).api.post(f"{self.night.url}links/", fields)
        self.links.append(made | {"maker": maker})
        return []

    def add_guest(self):
        maker, role = self.an_organizer(), self.rng.choice(["viewer", "scorekeeper"])
        made = (maker or self).api.post(self.people, name="Tom", role=role, teams=[self.a_team()])
        self.friends.append(Friend(Api(made["token"]), made_by=maker))
        return []

    def scan(self):
        link = self.rng.choice(self.links)
        made = Api(link["token"]).request("POST", "auth/join/", {"name": "Tom"})
        if made.status_code == 201:
            self.friends.append(Friend(Api(made.json()["token"]), link["id"], link["maker"]))
        return []

    def scan_while_logged_in(self, friend):
        if friend.user:
            (phone := Client()).force_login(User.objects.get(pk=friend.user))
            phone.get(self.rng.choice(self.links)["url"])
        return [friend]

    def pick(self, friend):
        friend.api.request("POST", f"{self.night.url}picks/", {"team": self.a_team()})
        return [friend]

    def change_phones(self, friend):
        if not friend.user:
            old = self.api.all(f"{friend.url}tokens/")
            friend.api = Api(self.api.post(f"{friend.url}tokens/")["token"])
            for token in old:
                friend.api.delete(f"{friend.url}tokens/{token['id']}/")
        return []

    def make_account(self, friend):
        if not friend.user:
            account = {"username": f"user{friend.id}x", "password": PASSWORD}
            friend.api = Api(friend.api.post(f"{friend.url}account/", account)["token"])
            friend.user = friend.api.get("auth/me/")["id"]
        return []

    def close_link(self):
        self.api.request("PATCH", f"links/{self.rng.choice(self.links)['id']}/", {"open": False})
        return []

    def revoke_link(self):
        link = self.rng.choice(self.links)["id"]
        self.api.request("DELETE", f"links/{link}/")
        return [f for f in self.friends if f.came_by == link or f.user]

    def exit(self, friend):
        ways = [
            lambda: friend.api.delete(friend.url),
            lambda: self.api.delete(friend.url),
            lambda: self.api.patch(friend.url, role="viewer"),
        ]
        if friend.user:
            ways += [
                lambda: friend.api.post("auth/me/delete/", password=PASSWORD, expect=204),
                lambda: self.admin.patch(f"users/{friend.user}/", active=False),
            ]
        self.rng.choice(ways)()
        for guest in self.friends:  # Those that they made scorekeepers lose that, and only that.
            if guest.made_by is friend and not guest.user:
                self.seen[guest] |= {"role": "viewer", "keeps_score": False}
        return [friend]

    def step(self):
        general = [
            self.add_member,
            self.make_link,
            self.add_guest,
            self.close_link,
            self.revoke_link,
        ]
        personal = [self.scan_while_logged_in, self.pick, self.change_phones, self.make_account]
        action = self.rng.choice([*general, *personal, self.pick, *[self.scan, self.exit] * 3])
        if action in general or action == self.scan:
            return action.__name__, action()
        return action.__name__, action(self.rng.choice(self.friends)) if self.friends else []


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "steps"), [(1, 15), (0, 70), (2, 70), (3, 70)])
def test_nobodys_access_changes_unless_the_action_names_them(night, new_user, seed, steps):
    evening, compared = Evening(night, new_user, seed), 0
    for _ in range(steps):
        expected = evening.seen
        action, named = evening.step()
        now = evening.look()
        for friend in expected.keys() - set(named):
            assert now[friend] == expected[friend], (action, friend.id)
            compared += 1
        evening.friends = [friend for friend in evening.friends if now[friend]]
        evening.seen = {friend: now[friend] for friend in evening.friends}
    assert compared > steps
