import socket
from types import SimpleNamespace

import pytest

from accounts.models import User
from config.server import network
from tests.web.pages import forms_in

LINUX = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth0": "192.168.1.5",
    "wlan0": "10.0.0.7",
    "tun0": "10.8.0.2",
}
MAC_ON_A_BRIDGE = {"bridge100": "192.168.64.1", "bridge0": "10.0.0.7", "utun3": "10.8.0.2"}
WINDOWS = {"Ethernet 2": "10.8.0.2", "vEthernet (WSL)": "192.168.48.1", "Wi-Fi": "192.168.1.5"}
HYPER_V = {"vEthernet (Default Switch)": "172.20.0.1", "vEthernet (External)": "10.0.0.7"}
VIRTUALBOX = {"Ethernet 3": "192.168.56.1", "Wi-Fi": "10.0.0.7"}


def plug_in(monkeypatch, adapters, flags, routed):
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in adapters.items()
    }
    states = dict.fromkeys(adapters, SimpleNamespace(isup=True, flags=flags))
    monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(network.psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(network, "default_route_address", lambda: routed)


@pytest.mark.parametrize(
    ("adapters", "flags", "routed", "likeliest"),
    [
        (LINUX, "up", "10.0.0.7", "10.0.0.7"),
        (LINUX, "up", "10.8.0.2", "192.168.1.5"),
        (LINUX, "up", None, "192.168.1.5"),
        (MAC_ON_A_BRIDGE, "up", "10.0.0.7", "10.0.0.7"),
        (MAC_ON_A_BRIDGE, "up", "10.8.0.2", "10.0.0.7"),
        (WINDOWS, "", "10.8.0.2", "192.168.1.5"),
        (HYPER_V, "", "10.0.0.7", "10.0.0.7"),
        (VIRTUALBOX, "", "10.0.0.7", "10.0.0.7"),
    ],
)
def test_the_home_network_comes_first_and_none_is_dropped(
    monkeypatch, adapters, flags, routed, likeliest
):
    plug_in(monkeypatch, adapters, flags, routed)
    found = [address.ip for address in network.local_addresses()]
    assert (found[0], set(found)) == (likeliest, set(adapters.values()) - {"127.0.0.1"})


def test_the_organizer_chooses_among_several_addresses(night, client, monkeypatch):
    def shown():
        return client.get(f"/{night.url}share/", headers={"Host": "localhost"})

    plug_in(monkeypatch, WINDOWS, "", "10.8.0.2")
    monkeypatch.setenv(network.NETWORK_PORT_VARIABLE, "8000")
    client.force_login(User.objects.get(username="organizer"))
    client.post(f"/{night.url}share/")
    assert shown().context["url"].startswith("http://192.168.1.5:8000/join/")
    action = next(action for action, _ in forms_in(shown()) if "address" in action)
    for address in ("10.8.0.2", "203.0.113.9"):
        client.post(action, {"address": address}, headers={"Host": "localhost"})
        assert shown().context["url"].startswith("http://10.8.0.2:8000/join/")
    plug_in(monkeypatch, {"Wi-Fi": "192.168.0.9"}, "", None)
    assert shown().context["url"].startswith("http://192.168.0.9:8000/join/")


@pytest.mark.parametrize(
    ("host", "is_at_home"),
    [("192.168.1.5:8000", True), ("laptop.local", True), ("laptop", True), ("example.org", False)],
)
def test_an_address_that_the_internet_cannot_reach_is_known(host, is_at_home):
    assert network.is_on_a_home_network(f"http://{host}/calendar.ics") == is_at_home
