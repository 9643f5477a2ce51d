"""Our plugin loads into everybody's runs of pytest, so it must do them no harm."""

import subprocess
import sys

ODD_PROPERTIES = """
def test(request):
    request.node.user_properties += ["x", None, (1, 2, 3), ("lifecli", 5), ("lifecli", "shown")]
"""


def test_odd_properties_and_an_early_import_disturb_nothing(write):
    write("test_theirs.py", ODD_PROPERTIES)
    script = "import lifecli.pytest_plugin, pytest; raise SystemExit(pytest.main(['-q']))"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "\nshown\n1 passed in" in done.stdout
