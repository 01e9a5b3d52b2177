"""The one table that sorts a provider's failure: wait, stop the run, adapt, or fail this call."""

import math
import re
import time
from collections.abc import Callable, Container, Mapping
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from memtrap.base.errors import RunStopped
from memtrap.base.text import shorten, well_formed
from memtrap.models.chat import ModelError


class PassingFault(ModelError):
    """Worth another try."""

    # Seconds, if the provider named a time.
    wait: float | None = None


class RateLimited(PassingFault):
    pass


class Unreachable(PassingFault):
    pass


class Unsupported(ModelError):
    """The request has a parameter that the model may refuse. Its name is in `body`."""

    body = ""


class TooLong(ModelError):
    pass


class Adapted(ModelError):
    """The next try will leave out what the model refused."""


class Refused(RunStopped):
    """The endpoint will refuse every call until the user changes a setting."""


class Rule(NamedTuple):
    statuses: Container[int]
    pattern: str
    action: type[ModelError | RunStopped]
    text: str = "{}"
    # It holds only if the provider names a time to wait.
    timed: bool = False


_ANY = range(600)
_DAILY = "the day's quota is spent ({}). Resume when it is renewed"
_DAILY_UNTIL = "the day's quota is spent ({}). Resume {when}"
_TOO_LARGE = "the request is over the account's limit of tokens, so no wait would help ({})"
_NO_CREDIT = "the quota is used up ({}). Add credit"
_BAD_KEY = "the key was refused ({}). Check the key that is set for this URL"
_NO_MODEL = "no such model ({}). Check its id, and that the URL ends in /v1"
# The first that fits decides. A failure that none fits is an error of its call alone.
RULES = (
    Rule((413, 429), r"request too large.*\btokens\b", ModelError, _TOO_LARGE),
    Rule((429,), r"tokens per day|per day.*again in \d+[hm](?!s)", RunStopped, _DAILY_UNTIL),
    Rule((429,), r"perday|per-day", RunStopped, _DAILY),
    Rule((402,), "", RateLimited, timed=True),
    # Alibaba's code for a limit per minute is OpenAI's for an empty account.
    Rule((429,), r"(?<!free )allocated quota exceeded|aliyun\.com|alibabacloud\.com", RateLimited),
    Rule((402,), "", RunStopped, _NO_CREDIT),
    Rule(
        _ANY,
        r"insufficient[_ ](?:quota|credits|balance)|billing_hard_limit",
        RunStopped,
        _NO_CREDIT,
    ),
    Rule((400, 403), r"credit balance|api usage limits", RunStopped, _NO_CREDIT),
    Rule((429,), "", RateLimited, timed=True),
    Rule((429,), r"per day|daily (?:quota|limit)", RunStopped, _DAILY),
    Rule((429,), "", RateLimited),
    Rule((408, 409, *range(500, 600)), "", PassingFault),
    Rule((401,), "", Refused, _BAD_KEY),
    Rule(_ANY, r"valid[_ ]api[_ ]key|api key (?:not valid|expired)", Refused, _BAD_KEY),
    Rule(_ANY, r"incorrect api key|api_key_invalid", Refused, _BAD_KEY),
    Rule((403,), r"moderat|flagged|content.?(?:policy|filter)|guardrail", ModelError),
    Rule((403,), "", Refused, _BAD_KEY),
    Rule(
        _ANY,
        r"context.(?:length|window|size)|too long|too many tokens",
        TooLong,
        "the prompt is too long for the model ({})",
    ),
    Rule((404, 405), "", Refused, _NO_MODEL),
    Rule(
        _ANY,
        r"model_not_found|not a valid model|(?:unknown|invalid|no such) model"
        r"|model\b[^,;]{0,120}(?:does not exist|not found)|pinned to",
        Refused,
        _NO_MODEL,
    ),
    Rule(
        (400, 422),
        r"unsupported|not support|only the default|deprecated|response_format.*(?:must|should) be"
        r"|only [\d.]+ is allowed",
        Unsupported,
    ),
)
_DELAY_IN_BODY = re.compile(r"retryDelay\W{1,8}(\d{1,9}(?:\.\d+)?)s")
_TRY_AGAIN = re.compile(r"again (in \d[\dhms.]*[hms])")
_ABOUT_TOOLS = re.compile(r"\btool(?:s|[ _](?:use|choice|call))|function.?call", re.I)
_NOT_OFFERED = re.compile(
    r"unsupported|not (?:\w+ )?support|n't support|no endpoints found|requires --|unrecognized"
    r"|unknown (?:parameter|field|argument)|not (?:allowed|permitted|enabled|available)",
    re.I,
)


def refuses_tools(message: str) -> bool:
    return bool(_ABOUT_TOOLS.search(message) and _NOT_OFFERED.search(message))


def retry_after(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "")
    try:
        if "retry-after-ms" in headers:
            seconds = float(headers["retry-after-ms"]) / 1000
        elif re.fullmatch(r"[\d.]+", value.strip()):
            seconds = float(value)
        else:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
    except ValueError:
        return None
    return max(0.0, seconds) if math.isfinite(seconds) else None


def _when(body: str, wait: float | None) -> str:
    if named := _TRY_AGAIN.search(body):
        return named[1]
    return f"in {math.ceil(wait / 60)} min" if wait else "when it is renewed"


def fault(
    status: int, body: str, wait: float | None = None, scrub: Callable[[str], str] = str
) -> ModelError | RunStopped:
    """The error for a failure. The rules read its `body` whole, and the user sees it scrubbed."""
    shown, body = shorten(well_formed(scrub(body)), 300), body[:20_000]
    if wait is None and (delay := _DELAY_IN_BODY.search(body)):
        wait = float(delay[1])
    fitting = (
        rule
        for rule in RULES
        if status in rule.statuses and re.search(rule.pattern, body, re.I)
        if wait is not None or not rule.timed
    )
    rule = next(fitting, Rule(_ANY, "", ModelError))
    error = rule.action(rule.text.format(f"HTTP {status}: {shown}", when=_when(body, wait)))
    if isinstance(error, PassingFault):
        error.wait = wait
    if isinstance(error, Unsupported):
        error.body = body
    return error
