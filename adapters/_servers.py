"""What the backends that can use a server have in common."""

from urllib.parse import SplitResult, urlsplit


def checked_url(url: object) -> SplitResult:
    from pydantic import HttpUrl, TypeAdapter, ValidationError

    try:
        TypeAdapter(HttpUrl).validate_python(url, strict=True)
    except ValidationError:
        raise ValueError("url must look like http://localhost:8000") from None
    return urlsplit(str(url))
