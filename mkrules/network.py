"""This computer's addresses on its networks, read from its adapters. Nothing is sent."""

from ipaddress import ip_address

import ifaddr


def own_hosts() -> set[str]:
    ips = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return {ip if isinstance(ip, str) else ip[0] for ip in ips}


def lan_hosts(version: int = 4) -> list[str]:
    """The likeliest first: home Wi-Fi is mostly 192.168, and 172 is mostly a container bridge."""
    ips = map(ip_address, sorted(own_hosts()))
    reachable = (ip for ip in ips if not (ip.is_loopback or ip.is_link_local))
    hosts = [str(ip) for ip in reachable if ip.version == version]
    return sorted(hosts, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))
