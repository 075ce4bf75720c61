"""Input past each limit, to a server whose memory is capped."""

import resource
import struct
import time
import zipfile
import zlib
from io import BytesIO

from openpyxl import Workbook
from PIL import Image

from tests.helpers import score
from tests.live.leagues import Season, answer, peak_worker_megabytes

MEGABYTE = 2**20
CAP = 512 * MEGABYTE
QUICK_SECONDS = 3
JSON = {"Content-Type": "application/json"}


def _chunks(megabytes):
    return (b" " * MEGABYTE for _ in range(megabytes))


def _image(side, mode):
    file = BytesIO()
    Image.new(mode, (side, side)).save(file, "PNG")
    return file.getvalue()


def _image_claiming(side):
    png = _image(1, "L")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def _workbook_with(rows):
    """A real workbook, with these rows after its header."""
    book = Workbook()
    plain = BytesIO()
    file = BytesIO()
    book.active.append(["Home", "Away"])
    book.save(plain)
    with (
        zipfile.ZipFile(plain) as source,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            target.writestr(
                name, source.read(name).replace(b"</sheetData>", rows + b"</sheetData>")
            )
    return file.getvalue()


def _too_much(season, big_season):
    """A name, the method and path, the request, and the limit that the answer must name."""
    result = ("POST", f"fixtures/{season.fixtures()[0]['id']}/result/")
    upload = ("POST", f"{season.url}import/")
    logo = ("PUT", f"teams/{season.teams[0]}/logo/")
    team = ("PATCH", f"teams/{season.teams[0]}/")
    change = ("PATCH", season.url)
    replay = ("POST", "games/gridiron/replay/")
    return [
        ("JSON of 2 MB", result, {"content": b" " * 2 * MEGABYTE, "headers": JSON}, "1 MB"),
        ("chunked JSON", result, {"content": _chunks(2), "headers": JSON}, "1 MB"),
        ("deep JSON", result, {"content": b"[" * 500_000, "headers": JSON}, "deep"),
        ("a huge integer", result, {"content": b"9" * 900_000, "headers": JSON}, "too large"),
        ("a wide list", result, {"json": score(1, 0, home_scorers=[0] * 300_000)}, "50"),
        ("many fields", team, {"json": dict.fromkeys(map(str, range(60_000)), 0)}, "no such field"),
        ("a NUL", team, {"json": {"name": "A\0"}}, "U+0000"),
        ("a long name", team, {"json": {"name": "x" * 900_000}}, "100"),
        ("a score", result, {"json": score(10**400, 0)}, "999"),
        ("a log", replay, {"json": {"kind": "gridiron_log", "log": "5H " * 300_000}}, "2,000"),
        ("teams", change, {"json": {"teams": list(range(1, 100_000))}}, "128"),
        ("legs", change, {"json": {"legs": 5}}, "4"),
        ("runs", ("GET", f"{season.url}forecast/?runs=100001"), {}, "100000"),
        ("runs of games", ("GET", f"{big_season.url}forecast/?runs=100000"), {}, "runs"),
        ("a file of 11 MB", upload, {"content": b"x" * 11 * MEGABYTE}, "10 MB"),
        ("a multipart file", upload, {"files": {"file": b"x" * 11 * MEGABYTE}}, "10 MB"),
        ("a chunked file", upload, {"content": _chunks(600)}, "10 MB"),
        ("rows", upload, {"content": b"Home,Away\n" + b"A,B\n" * 2_000_000}, "50,000"),
        ("empty rows", upload, {"content": b"Home,Away\n" + b"\n" * 10_000_000}, "50,000"),
        ("a wide row", upload, {"content": b"Home,Away\n" + b"ab," * 3_000_000}, "wide"),
        (
            "workbook rows",
            upload,
            {"content": _workbook_with(b"<row><c><v>1</v></c></row>" * 1_500_000)},
            "50,000",
        ),
        ("a zip bomb", upload, {"content": _workbook_with(b" " * 300 * MEGABYTE)}, "50 MB"),
        (
            "a row bomb",
            upload,
            {"content": _workbook_with(b"<row>" + b"<c/>" * 10**7 + b"</row>")},
            "2 MB",
        ),
        ("a logo of 6 MB", logo, {"content": bytes(6 * MEGABYTE)}, "5 MB"),
        ("a logo of 26 megapixels", logo, {"content": _image(5100, "L")}, "25 megapixels"),
        ("an image bomb", logo, {"content": _image_claiming(100_000)}, "25 megapixels"),
    ]


def floods(site):
    server = site.servers[0]
    server.stop()
    server.start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP)))
    season = Season(site.api, 2)
    times = {}
    for name, (method, path), request, limit in _too_much(season, Season(site.api, 128)):
        started = time.perf_counter()
        response = site.api.request(method, path, **request)
        times[name] = time.perf_counter() - started
        assert response.status_code in (400, 413), (name, response.status_code)
        assert limit in response.json()["errors"][0]["detail"], (name, response.text[:300])
    slowest = max(times, key=times.get)
    assert times[slowest] < QUICK_SECONDS, times
    # The largest that is allowed must fit under the cap too.
    answer(site.api.put(f"teams/{season.teams[0]}/logo/", content=_image(5000, "RGBA")))
    peak = peak_worker_megabytes(server)
    return f"{len(times)} refused, each within {times[slowest]:.1f} s; worker peak {peak:.0f} MB"
