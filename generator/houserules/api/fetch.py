"""Downloads an official base map into the cache. Nothing else uses the network."""

import http.client
import math
import shutil
import ssl
import tempfile
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import IO

import tenacity

from houserules.errors import HouseRulesError, suggestion
from houserules.game.folders import download_cache
from houserules.game.limits import MEBIBYTE
from houserules.game.official import OFFICIAL, Official
from houserules.game.source import MapSource
from houserules.package.staging import staged
from houserules.version import __version__
from houserules.wording import counted

Progress = Callable[[int, int | None], None]

_ADDRESS = "https://github.com/triplea-maps/{}/archive/master.zip"
_LARGEST = 512 * MEBIBYTE
_SLOWEST = 4096
"""Bytes a second. A server that only trickles would never trip the time-out."""
_FIRST_PAUSE = 0.5
_LONGEST_PAUSE = 120
"""Seconds. If the server asks for more, the user is told when to come back."""
_WORTH_RETRYING = (408, 429, 500, 502, 503, 504)


def fetch(
    base: str,
    *,
    url: str | None = None,
    timeout: float = 30,
    retries: int = 3,
    progress: Progress | None = None,
) -> Path:
    """Downloads `classic`, `revised` or `global`, and returns the zip's place in the cache.

    `progress` is told the bytes so far, and the total if the server gives it. An earlier download
    is replaced only by a whole and readable one.
    """
    if (official := OFFICIAL.get(base.lower())) is None:
        raise HouseRulesError(f"there is no official map '{base}'", hint=suggestion(base, OFFICIAL))
    url = url or _ADDRESS.format(official.map_name)
    if not url.lower().startswith(("https://", "http://")):
        raise HouseRulesError(f"'{url}' is not an http or https address")
    if retries < 0:
        raise HouseRulesError(f"retries must be 0 or more, not {retries}")
    destination = download_cache() / f"{official.map_name}-master.zip"
    # This file has no name, so even a killed download leaves nothing.
    with tempfile.TemporaryFile() as download:
        _download_with_retries(url, download, timeout, retries, progress)
        download.seek(0)
        with staged(destination) as new:
            with new.open("wb") as copy:
                shutil.copyfileobj(download, copy)
            _require_map(new, official, url)
    return destination


def _download_with_retries(
    url: str, file: IO[bytes], timeout: float, retries: int, progress: Progress | None
) -> None:
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception(_may_pass),
        stop=tenacity.stop_after_attempt(retries + 1),
        wait=_pause,
        reraise=True,
    )
    try:
        retrying(_download, url, file, timeout, progress)
    except (OSError, ValueError, http.client.HTTPException) as error:
        attempts = counted(retrying.statistics["attempt_number"], "attempt")
        raise HouseRulesError(
            f"could not download {url} ({attempts}): {_cause(error)}",
            hint=f"{_advice(error)}, or get the map from Download Maps in TripleA.",
        ) from error


def _may_pass(error: BaseException) -> bool:
    """Whether another attempt, soon, could end differently."""
    if isinstance(error, urllib.error.HTTPError):
        return error.code in _WORTH_RETRYING and _pause_asked(error) <= _LONGEST_PAUSE
    is_lost = isinstance(error, OSError | http.client.HTTPException)
    return is_lost and not isinstance(_reason(error), ValueError | http.client.InvalidURL)


def _pause(state: tenacity.RetryCallState) -> float:
    asked = _pause_asked(state.outcome.exception() if state.outcome else None)
    return max(asked, tenacity.wait_exponential(_FIRST_PAUSE)(state))


def _pause_asked(error: BaseException | None) -> float:
    """The seconds in a `Retry-After` header, which holds either a number or a date."""
    if not isinstance(error, urllib.error.HTTPError):
        return 0
    value = error.headers.get("Retry-After", "").strip()
    with suppress(ValueError, OverflowError):
        return (
            int(value)
            if value.isdecimal()
            else parsedate_to_datetime(value).timestamp() - time.time()
        )
    return 0


def _advice(error: BaseException) -> str:
    if isinstance(_reason(error), ssl.SSLCertVerificationError):
        return (
            "Check this computer's clock and its certificates. Behind a proxy that signs with its "
            "own, name that one in SSL_CERT_FILE. With Python from python.org on macOS, run its "
            "'Install Certificates.command'"
        )
    if (asked := _pause_asked(error)) > 0:
        return f"Try again in {counted(math.ceil(asked / 60), 'minute')}, as the server asks"
    return "Try again later" if _may_pass(error) else "Check the address"


def _download(url: str, file: IO[bytes], timeout: float, progress: Progress | None) -> None:
    file.seek(0)
    file.truncate()
    request = urllib.request.Request(url, headers={"User-Agent": f"houserules/{__version__}"})
    with urllib.request.build_opener().open(request, timeout=timeout) as response:
        start, size, total = time.monotonic(), 0, getattr(response, "length", None)
        while chunk := response.read1(MEBIBYTE):
            size += len(chunk)
            if max(size, total or 0) > _LARGEST:
                raise HouseRulesError(
                    f"{url} is larger than the limit of {_LARGEST // MEBIBYTE} MiB"
                )
            if time.monotonic() - start > timeout + size / _SLOWEST:
                raise TimeoutError("the server is too slow")
            file.write(chunk)
            if progress:
                progress(size, total)
    if total is not None and size < total:
        raise ConnectionError(f"the connection closed after {size:,} of {total:,} bytes")


def _cause(error: BaseException) -> str:
    if isinstance(error, urllib.error.HTTPError):
        return f"the server answered {error.code} {error.reason}"
    if isinstance(error, http.client.IncompleteRead):
        return "the connection closed early"
    reason = _reason(error)
    if isinstance(reason, ssl.SSLCertVerificationError):
        return f"the server's certificate is not trusted: {reason.verify_message}"
    return getattr(reason, "strerror", None) or str(reason)


def _reason(error: BaseException) -> object:
    return error.reason if isinstance(error, urllib.error.URLError) else error


def _require_map(path: Path, official: Official, url: str) -> None:
    """Reading every file checks it against the zip's checksums."""
    try:
        source = MapSource.open(path)
        source.document(f"games/{official.game_file}")
        for name in source.files():
            source.read(name)
    except HouseRulesError as error:
        where = (error.path or "").removeprefix(str(path)).strip("/\\") or "it"
        raise HouseRulesError(
            f"{url} is not the map {official.map_name}: {where} {error.message}"
        ) from None
