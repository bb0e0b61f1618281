"""This computer's addresses on its networks, read from its adapters. Nothing is sent."""

from ipaddress import IPv4Address

import ifaddr


def lan_hosts() -> list[str]:
    """The likeliest first: home Wi-Fi is mostly 192.168, and 172 is mostly a container bridge."""
    found = {
        IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    hosts = [str(ip) for ip in sorted(found) if not ip.is_loopback and not ip.is_link_local]
    return sorted(
        hosts, key=lambda host: (not host.startswith("192.168."), host.startswith("172."))
    )
