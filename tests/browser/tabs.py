"""One small way to drive a tab, for the tests that run in both Chromium and Firefox.

Playwright drives only its own build of Firefox, so the system's is spoken to in Marionette:
WebDriver's commands as JSON over a socket. Elements are named by CSS selectors.
"""

import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager

PATIENCE_SECONDS = float(os.environ.get("LITERA_TEST_PATIENCE", 180))
"""The first use of a built-in list derives it, perhaps on a busy machine."""
_KEYS = {"Enter": "\ue007", "Tab": "\ue004", "Escape": "\ue00c", "Backspace": "\ue003"}
_PREFERENCES = {
    "marionette.port": 0,
    "intl.accept_languages": "en-US",
    # Firefox's own services must not reach for the network.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
_SHOWN = "(css) => [...document.querySelectorAll(css)].filter((one) => one.checkVisibility())"


def eventually(read, wanted=bool):
    """What `read` gives, once `wanted` says yes to it."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not wanted(found := read()):
        assert time.monotonic() < deadline, f"still {found!r}"
        time.sleep(0.03)
    return found


class Tab:
    """Each browser adds `goto`, `reload`, `evaluate`, `click`, `fill`, `type`, `press`, `upload`
    and `another`, which opens a tab with the same storage."""

    def texts(self, css):
        """Of the elements that are shown now; for a field, its value."""
        text = "(one) => one.matches('input, select') ? one.value : one.textContent"
        return self.evaluate(f"(css) => ({_SHOWN})(css).map({text})", css)

    def expect(self, css, wanted=bool):
        """Waits until `texts` are these, or satisfy this function, and returns them."""
        return eventually(lambda: self.texts(css), wanted if callable(wanted) else wanted.__eq__)


class ChromiumTab(Tab):
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.goto, self.reload, self.evaluate = page.goto, page.reload, page.evaluate
        self.type, self.press = page.keyboard.type, page.keyboard.press

    def another(self):
        return ChromiumTab(self.page.context.new_page())

    def click(self, css):
        self.page.locator(css).locator("visible=true").first.click()

    def fill(self, css, text):
        self.page.locator(css).locator("visible=true").first.fill(text)

    def upload(self, css, path):
        self.page.locator(css).set_input_files(path)


class FirefoxTab(Tab):
    def __init__(self, command):
        self._command = command
        self._handle = command("WebDriver:NewWindow", type="tab")["handle"]

    def another(self):
        return FirefoxTab(self._command)

    def goto(self, url):
        self._send("Navigate", url=url)

    def reload(self):
        self._send("Refresh")

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self._send("ExecuteScript", script=script, args=[argument])["value"]

    def click(self, css):
        self._send("ElementClick", id=self._find(css))

    def fill(self, css, text):
        self.click(css)
        self.evaluate("() => document.activeElement.select()")
        self.type(text or _KEYS["Backspace"])

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": keys}])

    def press(self, key):
        self.type(_KEYS[key])

    def upload(self, css, path):
        self._send("ElementSendKeys", id=self._find(css), text=str(path))

    def _find(self, css):
        return next(iter(eventually(lambda: self.evaluate(_SHOWN, css))[0].values()))

    def _send(self, name, **parameters):
        self._command("WebDriver:SwitchToWindow", handle=self._handle)
        return self._command(f"WebDriver:{name}", **parameters)


@contextmanager
def marionette(program, profile):
    """Starts Firefox, which listens on 127.0.0.1, and yields a function that sends a command."""
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    # System access lets `fresh_firefox_tab` clear the storage.
    flags = ["--headless", "--marionette", "--remote-allow-system-access", "--no-remote"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([program, *flags, "--profile", profile], **quiet) as process:
        try:
            port_file = profile / "MarionetteActivePort"
            port = int(eventually(lambda: port_file.exists() and port_file.read_text()))
            with socket.create_connection(("127.0.0.1", port)) as link, link.makefile("rb") as read:

                def receive():
                    size = b"".join(iter(lambda: read.read(1) or b":", b":"))
                    return json.loads(read.read(int(size)))

                def command(name, /, **parameters):
                    message = json.dumps([0, 0, name, parameters]).encode()
                    link.sendall(b"%d:%s" % (len(message), message))
                    _, _, error, result = receive()
                    assert not error, f"{name}: {error['message']}"
                    return result

                receive()
                command("WebDriver:NewSession")
                yield command
        finally:
            process.terminate()


def fresh_firefox_tab(command):
    """Closes the earlier tabs, and clears what they stored."""
    first, *others = command("WebDriver:GetWindowHandles")
    for handle in others:
        command("WebDriver:SwitchToWindow", handle=handle)
        command("WebDriver:CloseWindow")
    command("WebDriver:SwitchToWindow", handle=first)
    command("Marionette:SetContext", value="chrome")
    clear = "Services.clearData.deleteData(Ci.nsIClearDataService.CLEAR_DOM_STORAGES, () => done())"
    command("WebDriver:ExecuteAsyncScript", script=f"const [done] = arguments; {clear}")
    command("Marionette:SetContext", value="content")
    return FirefoxTab(command)
