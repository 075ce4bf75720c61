"""The addresses at which other devices reach this server."""

import ipaddress
import os
import socket
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil
from django.conf import settings
from django.http import HttpRequest

# How `serve` tells its workers that it listens on every address, and on which port.
NETWORK_PORT_VARIABLE = "CARDLEAGUE_NETWORK_PORT"
# The address that the organizer has chosen for phones, where this machine has several.
ADDRESS_COOKIE = "network_address"
# How the names of adapters begin, on Linux, macOS and Windows.
_VPN_NAMES = (
    "tun",
    "tap",
    "utun",
    "wg",
    "wireguard",
    "tailscale",
    "zt",
    "zerotier",
    "ppp",
    "ipsec",
)
_VIRTUAL_MACHINE_NAMES = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "cni", "podman", "bridge"),
    *("vbox", "virtualbox", "vmnet", "vmware", "vnic", "hyper-v"),
)
# An address that is kept for documentation, so only the default route leads to it.
_ANYWHERE = ("192.0.2.1", 9)


class LocalAddress(NamedTuple):
    ip: str
    adapter: str
    # As psutil gives them. On Windows it gives none.
    flags: str

    @property
    def is_a_vpn(self) -> bool:
        name = self.adapter.casefold()
        return "pointopoint" in self.flags or name.startswith(_VPN_NAMES) or "vpn" in name

    @property
    def looks_virtual(self) -> bool:
        """This machine is the router of its virtual machines' network, so it has address 1."""
        return self.adapter.casefold().startswith(_VIRTUAL_MACHINE_NAMES) or self.ip.endswith(".1")


def local_addresses() -> list[LocalAddress]:
    """Every IPv4 address that another device might reach, the likeliest for a phone first."""
    states = psutil.net_if_stats()
    found = []
    for adapter, addresses in psutil.net_if_addrs().items():
        if adapter not in states or not states[adapter].isup:
            continue
        for address in addresses:
            if address.family == socket.AF_INET and _leaves_this_machine(address.address):
                found.append(LocalAddress(address.address, adapter, states[adapter].flags))
    routed_ip = default_route_address()
    return sorted(found, key=lambda address: _doubts_about(address, routed_ip))


def _leaves_this_machine(ip: str) -> bool:
    return not (ipaddress.ip_address(ip).is_loopback or ipaddress.ip_address(ip).is_link_local)


def _doubts_about(address: LocalAddress, routed_ip: str | None) -> tuple[bool, ...]:
    """The gravest first."""
    is_routed = address.ip == routed_ip
    is_usual_at_home = address.ip.startswith("192.168.")
    return (
        address.is_a_vpn,
        # A real network may be on a bridge, and then it has the default route.
        address.looks_virtual and not is_routed,
        address.ip.endswith(".1") and not is_routed,
        # With no flags, the default route may be a VPN that has a name like any other.
        not address.flags and not is_usual_at_home,
        not is_routed,
        not is_usual_at_home,
    )


def default_route_address() -> str | None:
    """Connecting a UDP socket sends nothing. It only has the system choose a route."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_ANYWHERE)
        except OSError:
            return None
        return str(probe.getsockname()[0])


def is_this_machine_only(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def is_on_a_home_network(url: str) -> bool:
    """Whether a service on the internet could not reach it, as far as its name tells."""
    host = urlsplit(url).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(
            (".local", ".lan", ".home", ".home.arpa", ".internal")
        )


def addresses_to_choose_from(request: HttpRequest) -> list[LocalAddress]:
    """For a browser on this machine, whose own address is of no use to a phone.

    The one that phones are given comes first. They are looked up each time, since a laptop moves.
    """
    is_browsing_here = is_this_machine_only(f"//{request.get_host()}")
    if settings.PUBLIC_URL or not is_browsing_here or NETWORK_PORT_VARIABLE not in os.environ:
        return []
    chosen_ip = request.COOKIES.get(ADDRESS_COOKIE)
    return sorted(local_addresses(), key=lambda address: address.ip != chosen_ip)


def shareable_url(request: HttpRequest, path: str) -> str:
    """An address for a phone, even when the organizer is browsing on localhost."""
    if addresses := addresses_to_choose_from(request):
        return f"http://{addresses[0].ip}:{os.environ[NETWORK_PORT_VARIABLE]}{path}"
    return (settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}") + path
