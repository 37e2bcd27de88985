"""The wheel, unpacked away from the checkout, has all that it needs."""

import subprocess
import sys
import zipfile

import httpx2
import pytest

from tests.support.needs import ROOT, program
from tests.support.site import Site
from tests.support.turns import NIECE


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder],
        cwd=ROOT,
        check=True,
    )
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "packages")
    launcher = folder / "packages" / "launch.py"
    launcher.write_text("from giftgenius.cli import main\nmain()\n")
    site = Site(folder / "data", launcher=launcher)
    yield site
    site.stop()


def test_find_works_from_the_wheel(installed):
    where = installed.python(
        "import agents, giftgenius; print(agents.__file__, giftgenius.__file__)"
    )
    assert str(ROOT) not in where
    assert installed.json("find", NIECE)["status"] == "completed"


def test_serve_works_from_the_wheel_in_spanish_too(installed):
    installed.start()
    with httpx2.Client(base_url=installed.url, headers={"Accept-Language": "es"}) as client:
        assert "regalo" in client.get("/").text
        assert client.get("/static/widget/cards.css").status_code == 200
    assert f"GiftGenius is at {installed.url}/" in installed.log.read_text()
    assert "createsuperuser" in installed.log.read_text()


def test_the_scripts_name_a_missing_python(tmp_path):
    (tmp_path / "dirname").symlink_to(program("dirname"))
    done = subprocess.run(
        [ROOT / "scripts/serve"], env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert "needs Python 3.11 or later" in done.stderr
