"""Real display servers, with a keyboard, a mouse and a touch screen to work them by."""

import os
import shutil
import socket
import struct
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

PATIENCE = 40  # seconds; only a failure waits this long
WIDTH, HEIGHT = 1280, 800
XORG_CONF = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 32000
EndSection
Section "Monitor"
    Identifier "monitor"
    HorizSync 5-200
    VertRefresh 5-200
    Modeline "ours" 83.5 {width} 1352 1480 1680 {height} 803 809 831
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    Monitor "monitor"
    DefaultDepth 24
    SubSection "Display"
        Depth 24
        Modes "ours"
        Virtual {width} {height}
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "glass"
    Driver "inputtest"
    Option "SocketPath" "{socket}"
    Option "DeviceType" "Touch"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "glass"
EndSection
"""


def until(ask, wanted=True):
    """Wait for an answer, and fail with the last one."""
    deadline = time.monotonic() + PATIENCE
    while (answer := ask()) != wanted and time.monotonic() < deadline:
        time.sleep(0.02)
    assert answer == wanted, f"{answer!r} never became {wanted!r}"


@contextmanager
def running(*command, **options):
    with subprocess.Popen([str(word) for word in command], **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


class Glass:
    """XInput2 touches, by the protocol in xf86-input-inputtest-protocol.h."""

    VERSION, SYNC, TOUCH = 0, 1, 6
    BEGIN, UPDATE, END = 18, 19, 20  # XI_TouchBegin and the rest
    AXIS = 0xFFFF

    def __init__(self, channel):
        self._channel, self._numbers, self._down = channel, count(1), {}
        self._send(self.VERSION, struct.pack("HH", 1, 1))
        channel.recv(12, socket.MSG_WAITALL)

    def press(self, pixel):
        finger = next(self._numbers)
        self._touch(finger, self.BEGIN, pixel)
        return finger

    def move(self, finger, pixel):
        self._touch(finger, self.UPDATE, pixel)

    def lift(self, finger):
        self._touch(finger, self.END, self._down[finger])
        del self._down[finger]

    def lift_all(self):
        for finger in list(self._down):
            self.lift(finger)

    def stroke(self, first, *rest):
        finger = self.press(first)
        for pixel in rest:
            self.move(finger, pixel)
        self.lift(finger)

    def _touch(self, finger, kind, pixel):
        self._down[finger] = pixel
        axes = pixel[0] * self.AXIS / WIDTH, pixel[1] * self.AXIS / HEIGHT
        self._send(self.TOUCH, struct.pack("III8s128d", finger, kind, 0, b"\3", *axes, *[0] * 126))
        self._send(self.SYNC, b"")
        self._channel.recv(8, socket.MSG_WAITALL)

    def _send(self, kind, body):
        self._channel.sendall(struct.pack("II", 8 + len(body), kind) + body)


class Desktop:
    def __init__(self, folder, **variables):
        self.folder = folder
        theirs = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XMODIFIERS")
        self.environment = {name: v for name, v in os.environ.items() if name not in theirs}
        self.environment |= {"LC_ALL": "C.UTF-8", "BAGELS_RETRO_DATA": str(folder), **variables}

    def run(self, *command, check=True):
        words = [str(word) for word in command]
        options = {"capture_output": True, "text": True, "timeout": PATIENCE}
        return subprocess.run(words, env=self.environment, check=check, **options).stdout.strip()

    def start(self, *command):
        return running(*command, env=self.environment, stderr=subprocess.DEVNULL)


class X11(Desktop):
    def __init__(self, folder, number, glass):
        super().__init__(folder, DISPLAY=f":{number}")
        self.glass = glass

    @contextmanager
    def managed(self):
        """With a window manager. It runs its start-up command once it is ready for windows."""
        ready = self.folder / "managed"
        ready.unlink(missing_ok=True)
        with self.start("openbox", "--sm-disable", "--startup", f"touch {ready}"):
            until(ready.exists)
            yield self

    def layout(self, name):
        self.run("setxkbmap", "-rules", "evdev", "-model", "pc105", "-option", "", name)

    def keys(self, *names):
        self.run("xdotool", "key", *names)

    def click(self, pixel):
        self.run("xdotool", "mousemove", *map(round, pixel), "click", 1)

    def focus(self):
        return int(self.run("xdotool", "getwindowfocus", check=False) or 0)

    def state(self, window):
        names = self.run("xprop", "-id", window, "_NET_WM_STATE", check=False).partition("=")[2]
        return {name.removeprefix("_NET_WM_STATE_") for name in names.replace(",", "").split()}

    def geometry(self, window):
        lines = self.run("xwininfo", "-id", window, check=False).splitlines()
        facts = dict(line.strip().split(":", 1) for line in lines if ":" in line)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(facts.get(name, -1)) for name in names)


@contextmanager
def xorg(folder):
    number = next(n for n in range(70, 80) if not os.path.lexists(f"/tmp/.X{n}-lock"))
    path, conf = folder / "glass", folder / "xorg.conf"
    conf.write_text(XORG_CONF.format(width=WIDTH, height=HEIGHT, socket=path))
    command = ["/usr/lib/xorg/Xorg", f":{number}", "-config", conf, "-logfile", folder / "log"]
    with (
        running(*command, "-noreset", "-nolisten", "tcp", stderr=subprocess.DEVNULL),
        socket.socket(socket.AF_UNIX) as channel,
    ):
        channel.settimeout(PATIENCE)
        until(lambda: channel.connect_ex(str(path)), 0)
        desktop = X11(folder, number, Glass(channel))
        until(lambda: bool(desktop.run("xwininfo", "-root", check=False)))
        desktop.layout("us")
        yield desktop


@contextmanager
def sway():
    with tempfile.TemporaryDirectory() as name:
        folder, account = Path(name), {}
        (folder / "conf").write_text("xwayland disable\ndefault_border none\n")
        if os.geteuid() == 0:  # it does not run as root
            account = {"user": "nobody", "group": "nogroup", "extra_groups": []}
            shutil.chown(folder, "nobody")
        desktop = Desktop(folder, XDG_RUNTIME_DIR=name, SWAYSOCK=f"{name}/ipc")
        headless = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "HOME": name}
        options = {"env": desktop.environment | headless, "stderr": subprocess.DEVNULL, **account}
        with running("sway", "-c", folder / "conf", **options):
            until(lambda: "HEADLESS-1" in desktop.run("swaymsg", "-t", "get_outputs", check=False))
            desktop.environment["WAYLAND_DISPLAY"] = next(folder.glob("wayland-?")).name
            yield desktop
