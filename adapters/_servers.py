"""What the backends that can use a server have in common."""

from __future__ import annotations

from urllib.parse import SplitResult, urlsplit


def checked_url(url: object) -> SplitResult:
    try:
        parts = urlsplit(str(url))
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts
    except ValueError:
        pass
    raise ValueError("url must look like http://localhost:8000")
