import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

from tests.command_line import ROOT


def test_the_wheel_holds_every_file_of_the_program(tmp_path):
    uv = Path(sys.executable).with_name("uv")
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    packages = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["root_packages"]
    on_disk = {
        path.relative_to(ROOT).as_posix()
        for package in packages
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert "web/static/vendor/graph.js" in on_disk
    assert on_disk <= set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    in_image = (ROOT / ".dockerignore").read_text().split()
    assert [package for package in packages if f"!{package}" not in in_image] == []
