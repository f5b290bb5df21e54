"""Libraries that tests compare our results with."""

import os
from importlib import import_module

import pytest


def oracle(module):
    """The module. Without it the test is skipped, but in CI it fails."""
    return import_module(module) if os.environ.get("CI") else pytest.importorskip(module)
