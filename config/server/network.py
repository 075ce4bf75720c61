"""The addresses at which other devices reach this server."""

import ipaddress
import os
import socket
from urllib.parse import urlsplit

import psutil
from django.conf import settings
from django.http import HttpRequest

# How `serve` tells its workers the address that it printed.
NETWORK_URL_VARIABLE = "CARDLEAGUE_NETWORK_URL"
# Containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL_INTERFACES = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "cni", "podman", "bridge"),
    *("vbox", "virtualbox", "vmnet", "vmware", "vnic", "hyper-v"),
    *("tun", "tap", "utun", "wg", "wireguard", "tailscale", "zt", "zerotier", "ppp", "ipsec"),
)
# An address that is kept for documentation, so only the default route leads to it.
_ANYWHERE = ("192.0.2.1", 9)


def local_addresses() -> list[str]:
    """The IPv4 addresses of this machine's real adapters, the default route's first."""
    states, routed = psutil.net_if_stats(), default_route_address()
    found = [
        (ip != routed, not ip.startswith("192.168."), ip)
        for name, addresses in psutil.net_if_addrs().items()
        if name in states and states[name].isup and "pointopoint" not in states[name].flags
        if not name.casefold().startswith(_VIRTUAL_INTERFACES)
        for ip in (a.address for a in addresses if a.family == socket.AF_INET)
        if not (ipaddress.ip_address(ip).is_loopback or ipaddress.ip_address(ip).is_link_local)
    ]
    return [ip for *_, ip in sorted(found)]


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


def shareable_url(request: HttpRequest, path: str) -> str:
    """An address for a phone, even when the organizer is browsing on localhost."""
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    if is_this_machine_only(origin) and not settings.PUBLIC_URL:
        origin = os.environ.get(NETWORK_URL_VARIABLE, origin)
    return origin + path
