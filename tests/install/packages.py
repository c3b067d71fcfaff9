import subprocess

from conftest import ROOT


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def built_deb():
    [path] = ROOT.glob("build/package/*.deb")
    return path
