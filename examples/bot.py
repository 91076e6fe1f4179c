#!/usr/bin/env python3
"""A bot that plays a match through `toepoke drive`: win the ball, run at goal, shoot.

    python3 examples/bot.py [MATCH OPTIONS]

It runs build/release/toepoke, or the program that TOEPOKE names.
"""

import json
import math
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

Record = dict[str, Any]

PROGRAM = os.environ.get("TOEPOKE", str(Path(__file__).resolve().parents[1] / "build/release/toepoke"))
SHOOTING_RANGE = 17.0


def towards(start: list[float], end: list[float]) -> list[float]:
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    return [math.cos(angle), math.sin(angle)]


def choose_pad(frame: Record, pitch: Record, held: list[str]) -> Record:
    me = next((player for player in frame["players"] if player["seat"] == 1), None)
    if me is None:  # a goal is being celebrated, or it is half-time
        return {}

    possession = frame["possession"]
    if not possession["control"]:
        return {"move": towards(me["pos"], frame["ball"]["pos"]), "hold": ["sprint"]}
    if possession["player"] != me["id"]:
        return {"move": towards(me["pos"], frame["ball"]["pos"]), "hold": ["sprint", "pass"]}

    # A kick is struck when its button is let go, so a button that is down is released on the next frame.
    far_corner = [frame["home_attacks"] * pitch["length"] / 2, math.copysign(pitch["goal_width"] * 0.4, -me["pos"][1])]
    move = towards(me["pos"], far_corner)
    if frame["phase"] != "play" or frame["ball"]["held_by"]:
        return {"move": move, "hold": [] if "pass" in held else ["pass"]}
    if math.dist(me["pos"], far_corner) < SHOOTING_RANGE:
        return {"move": move, "hold": [] if "shoot" in held else ["shoot"]}
    return {"move": move, "hold": ["sprint"]}


def main() -> int:
    command = [PROGRAM, "drive", "--seat", "home", *sys.argv[1:]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as game:
        assert game.stdin and game.stdout
        pitch: Record = {}
        pad: Record = {}
        for line in game.stdout:
            record = json.loads(line)
            if record["type"] == "match":
                pitch = record["pitch"]
            elif record["type"] == "frame":
                pad = choose_pad(record, pitch, pad.get("hold", []))
                print(json.dumps([pad]), file=game.stdin)
            elif record["type"] == "result":
                print("bot {} - {} CPU".format(*record["score"]))
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
