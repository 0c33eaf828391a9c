"""Talks to the program hybrid_probe, which `cmake --build --preset release --target hybrid_probe` builds."""

import json
import subprocess
from pathlib import Path
from typing import Any


def ask(ductus: Path, job: str, **request: object) -> Any:
    text = json.dumps({"job": job, **request}, default=str)
    run = subprocess.run([ductus.with_name("hybrid_probe")], input=text, stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(run.stdout)
