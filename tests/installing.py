"""Builds the wheel, installs it away from the checkout, and runs a season there.

`python -m tests.installing FOLDER [SOURCE]`, where a source such as a git URL replaces the wheel.
"""

import re
import subprocess
import sys
import venv
from pathlib import Path

import httpx

from tests.live.leagues import Season, answer
from tests.servers import ROOT, Server


def build_wheel(folder):
    """By way of the source archive, so that no stale file of an earlier build can get in."""
    subprocess.run(
        [sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True, capture_output=True
    )
    return next(folder.glob("*.whl"))


def main(folder, source=None):
    folder = Path(folder).absolute()
    source = source or build_wheel(folder / "dist")
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / "bin"
    install = [programs / "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, "-c", ROOT / "constraints.txt", source], check=True, cwd=folder)

    server = Server(folder / "server", command=[programs / "cardleague"])
    pages = ["/", "/seasons/1/", "/seasons/2/forecast/", "/fixtures/1/", "/api/docs/"]
    files = ["/api/schema/", "/api/v1/seasons/1/workbook.xlsx", "/api/v1/seasons/1/calendar.ics"]
    files += ["/api/v1/seasons/1/standings.png"]
    with (
        server.start("--demo"),
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        for page in pages:
            files += re.findall(r'"(/static/[^"]+)"', client.get(page).raise_for_status().text)
        for file in set(files):
            client.get(file).raise_for_status()
        with server.client(server.add_user("me")) as api:
            season = Season(api, 8, preset="groups_and_knockout")
            season.post("simulate/", seed=1)
            honours = answer(api.get(f"leagues/{season.league}/honours/"))["results"][0]
    champion = honours["champion"]["name"]
    print(f"{Path(source).name} serves {len(set(files))} files. {champion} wins its season.")


if __name__ == "__main__":
    main(*sys.argv[1:])
