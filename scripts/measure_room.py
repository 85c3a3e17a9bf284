#!/usr/bin/env python3
"""Benchmark of play between machines, with two real windows on loopback.

The guest reaches the host through a proxy that delays and counts the bytes. It needs what
measure.py needs.
"""

from __future__ import annotations

import argparse
import queue
import shlex
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from typing import Any

from measure import (
    BenchmarkError,
    Desktop,
    Rect,
    clean_environment,
    measure_latency,
    require,
    spawn,
    wait_for,
)

ROUND_TRIPS_MS = (0, 100, 300)
COUNTDOWN_S = 3.5
TRAFFIC_S = 20
# Within the usual window.
OWN_BOARD = Rect(56, 120, 230, 500)
RIVAL_BOARD = Rect(400, 230, 180, 390)
# Of TCP with timestamps, and IPv4.
PACKET_HEADERS = 52


class Proxy:
    """Passes one connection on, late by half the round trip each way."""

    def __init__(self, cleanup: ExitStack, invitation: str, round_trip_ms: int) -> None:
        code, address = invitation.split("@")
        self.port = int(address.rpartition(":")[2])
        self.delay_s = round_trip_ms / 2000
        self.listener = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.invitation = f"{code}@127.0.0.1:{self.listener.getsockname()[1]}"
        self.bytes_up = 0
        threading.Thread(target=self.serve, daemon=True).start()

    def serve(self) -> None:
        guest, _ = self.listener.accept()
        host = socket.create_connection(("127.0.0.1", self.port))
        for source, target in ((guest, host), (host, guest)):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            line: queue.Queue[tuple[float, bytes]] = queue.Queue()
            for job, arguments in (
                (self.read, (source, line, source is guest)),
                (self.write, (target, line)),
            ):
                threading.Thread(target=job, args=arguments, daemon=True).start()

    def read(
        self, source: socket.socket, line: queue.Queue[tuple[float, bytes]], is_up: bool
    ) -> None:
        with suppress(OSError):
            while packet := source.recv(65536):
                self.bytes_up += (len(packet) + PACKET_HEADERS) * is_up
                line.put((time.perf_counter() + self.delay_s, packet))

    def write(self, target: socket.socket, line: queue.Queue[tuple[float, bytes]]) -> None:
        with suppress(OSError):
            while True:
                due, packet = line.get()
                time.sleep(max(0, due - time.perf_counter()))
                target.sendall(packet)


class FarKeys(Desktop):
    """One desktop's pixels with another's keys. They are only tapped, so that none repeats."""

    def __init__(self, seen: Desktop, pressed: Desktop) -> None:
        self.pixels, self.stride, self.origin = seen.pixels, seen.stride, seen.origin
        self.pressed = pressed

    @contextmanager
    def holding(self, chord: str) -> Iterator[float]:
        with self.pressed.holding(chord) as pressed_at:
            pass
        yield pressed_at


def launch(cleanup: ExitStack, command: list[str], display: str = "") -> Any:
    home = cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    env = clean_environment(home, display)
    return cleanup.enter_context(spawn(command, env=env, stdout=subprocess.PIPE))


def press_start(desktop: Desktop) -> Rect:
    require(wait_for(desktop.drawn_window, 20, 0.01), "no window appeared")
    time.sleep(1.5)
    if (window := desktop.drawn_window()) is None:
        raise BenchmarkError("the window went away")
    desktop.perform("F2", window)
    return window


def median_latency(desktop: Desktop, window: Rect, board: Rect | None = None) -> float:
    area = replace(board, x=window.x + board.x, y=window.y + board.y) if board else window
    return measure_latency(desktop, area)["latency_median_ms"]


def solo_latency(game: list[str], desktop: Desktop) -> float:
    with ExitStack() as cleanup:
        launch(cleanup, [*game, "--mode", "marathon"], desktop.name)
        window = press_start(desktop)
        time.sleep(1)
        return median_latency(desktop, window)


def room_latencies(
    game: list[str], host: Desktop, guest: Desktop, round_trip_ms: int
) -> tuple[float, float]:
    """Of the guest's key, on its own screen and on the host's."""
    with ExitStack() as cleanup:
        hosting = launch(cleanup, [*game, "--host", "127.0.0.1:0"], host.name)
        proxy = Proxy(cleanup, hosting.stdout.readline().strip(), round_trip_ms)
        launch(cleanup, [*game, "--join", proxy.invitation], guest.name)
        guest_window, host_window = press_start(guest), press_start(host)
        time.sleep(COUNTDOWN_S)
        own = median_latency(guest, guest_window, OWN_BOARD)
        guest.perform("space", guest_window)
        time.sleep(1)
        return own, median_latency(FarKeys(host, guest), host_window, RIVAL_BOARD)


def traffic(game: list[str]) -> float:
    """Bytes a second that the fastest computer sends, with the packets' headers."""
    with ExitStack() as cleanup:
        bot = [*game, "bot", "--level", "6"]
        hosting = launch(cleanup, [*bot, "--host", "127.0.0.1:0", "--seed", "1"])
        proxy = Proxy(cleanup, hosting.stdout.readline().strip(), 0)
        joined = launch(cleanup, [*bot, "--join", proxy.invitation])
        time.sleep(COUNTDOWN_S)
        before = proxy.bytes_up
        time.sleep(TRAFFIC_S)
        require(joined.poll() is None, "the round ended too soon")
        return (proxy.bytes_up - before) / TRAFFIC_S


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", metavar="CMD", required=True)
    parser.add_argument("--rounds", metavar="N", type=int, default=3, help="default: 3")
    args = parser.parse_args()
    game = shlex.split(args.game)
    figures: dict[str, list[float]] = {}
    with ExitStack() as cleanup:
        host, guest = Desktop(cleanup), Desktop(cleanup)
        # A tenth of a key's latency must show.
        guest.look_interval_s = 0.00002
        for _ in range(args.rounds):
            figures.setdefault("own key, solo, ms", []).append(solo_latency(game, guest))
            for round_trip in ROUND_TRIPS_MS:
                own, far = room_latencies(game, host, guest, round_trip)
                figures.setdefault(f"own key, round trip {round_trip}, ms", []).append(own)
                figures.setdefault(f"far key, round trip {round_trip}, ms", []).append(far)
    figures["one seat, bytes a second"] = [traffic(game)]
    for name, values in figures.items():
        print(f"{name:<32}{statistics.median(values):>9.2f}")


if __name__ == "__main__":
    try:
        main()
    except (BenchmarkError, FileNotFoundError) as failure:
        sys.exit(f"FAILED: {failure}")
