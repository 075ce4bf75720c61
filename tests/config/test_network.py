import socket
from types import SimpleNamespace

import pytest

from config.server import network

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "vEthernet (WSL)": "192.168.48.1",
    "eth0": "192.168.1.5",
    "wlan0": "10.0.0.7",
    "utun3": "10.8.0.2",
}


@pytest.mark.parametrize(
    ("routed", "addresses"),
    [
        ("10.0.0.7", ["10.0.0.7", "192.168.1.5"]),
        ("10.8.0.2", ["192.168.1.5", "10.0.0.7"]),
        (None, ["192.168.1.5", "10.0.0.7"]),
    ],
)
def test_the_default_route_comes_first_and_no_virtual_adapter(monkeypatch, routed, addresses):
    own = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in ADAPTERS.items()
    }
    states = dict.fromkeys(ADAPTERS, SimpleNamespace(isup=True, flags="up"))
    monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: own)
    monkeypatch.setattr(network.psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(network, "default_route_address", lambda: routed)
    assert network.local_addresses() == addresses


@pytest.mark.parametrize(
    ("host", "is_at_home"),
    [("192.168.1.5:8000", True), ("laptop.local", True), ("laptop", True), ("example.org", False)],
)
def test_an_address_that_the_internet_cannot_reach_is_known(host, is_at_home):
    assert network.is_on_a_home_network(f"http://{host}/calendar.ics") == is_at_home
