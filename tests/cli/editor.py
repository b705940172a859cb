"""A real VS Code with the built extension: code-server on the loopback, in headless Chromium."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import time
from pathlib import Path
from urllib.parse import quote

from browser import Browser
from harness import PURI

PATIENCE = 90  # Seconds.
SETTINGS = {
    "chat.disableAIFeatures": True,
    "extensions.autoCheckUpdates": False,
    "files.autoSave": "off",
    "git.enabled": False,
    "puri.listen": False,
    "security.workspace.trust.enabled": False,
    "security.workspace.trust.startupPrompt": "never",
    "telemetry.telemetryLevel": "off",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}
CODES = {"Enter": 13, "Escape": 27, "End": 35, "ArrowLeft": 37, "ArrowRight": 39, "F1": 112, ".": 190}
MODIFIERS = {"Alt": 1, "Ctrl": 2, "Shift": 8}

# What is in sight, in the window and in its webviews, with the text and the middle of each.
FIND = """(selector) => {
  const isShown = (each) => each.checkVisibility({visibilityProperty: true});
  const within = (page, left, top) => [
    ...[...page.querySelectorAll(selector)].filter(isShown).map((each) => {
      const {x, y, width, height} = each.getBoundingClientRect();
      const text = (each.innerText || each.ariaLabel || "").replaceAll("\\u00a0", " ");
      return {text, x: left + x + width / 2, y: top + y + height / 2};
    }),
    ...[...page.querySelectorAll("iframe")].flatMap((frame) => {
      const {x, y} = frame.getBoundingClientRect();
      return frame.contentDocument && isShown(frame) ? within(frame.contentDocument, left + x, top + y) : [];
    }),
  ];
  return within(document, 0, 0);
}"""


def wait_for(look, what="something"):
    deadline = time.monotonic() + PATIENCE
    while not (seen := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.1)
    return seen


class Editor:
    def __init__(self, home, env):
        """All that it writes goes into `home`. Programs in home/bin come first on its PATH."""
        self.home, self.data = home, home / "data"
        program = Path(shutil.which("code-server"))
        # code-server's own folder may hold the Node.js that it needs.
        self.env = {**env, "HOME": str(home), "SHELL": "/bin/sh", "EXTENSIONS_GALLERY": "{}",
                    "PATH": f"{home}/bin:{PURI.parent}:{program.parent}:{env['PATH']}"}
        # Extensions get the environment of a login shell, which resets PATH.
        (home / ".profile").write_text(f"export PATH={shlex.quote(self.env['PATH'])}\n")
        self.command = [program, "--config", home / "config.yaml", "--user-data-dir", self.data,
                        "--extensions-dir", home / "extensions", "--disable-telemetry", "--disable-update-check"]
        subprocess.run([*self.command, "--install-extension", PURI.parent / "puri.vsix"], env=self.env, check=True,
                       stdout=subprocess.DEVNULL)
        log = home / "server.log"
        with log.open("w") as output:
            self.server = subprocess.Popen(
                [*self.command, "--auth", "none", "--bind-addr", "127.0.0.1:0", "--disable-proxy",
                 "--idle-timeout-seconds", "300"], env=self.env, stdout=output, stderr=output, start_new_session=True)
        self.browser = Browser("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
        self.address = wait_for(lambda: re.search(r"http://127\.0\.0\.1:\d+", log.read_text()), "code-server")[0]
        for domain in ("Network", "Log", "Runtime"):
            self.browser.call(f"{domain}.disable")
        self.browser.call("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.browser.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.browser.call("Emulation.setDeviceMetricsOverride", width=1280, height=800, deviceScaleFactor=1,
                          mobile=False)

    def quit(self):
        self.browser.close()
        os.killpg(self.server.pid, signal.SIGKILL)
        self.server.wait()

    def set(self, settings, scope="User"):
        file = self.data / scope / "settings.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(SETTINGS | settings if scope == "User" else settings))

    def speak(self, locale):
        """For the next window. The language pack is empty, so VS Code's own words stay English."""
        words = self.home / "words.json"
        words.write_text('{"contents": {}}')
        pack = {"hash": "empty", "extensions": [{"extensionIdentifier": {"id": "test.empty"}, "version": "1.0.0"}],
                "translations": {"vscode": str(words)}}
        (self.data / "languagepacks.json").write_text(json.dumps({locale: pack}))
        (self.data / "User").mkdir(exist_ok=True)
        (self.data / "User/argv.json").write_text(json.dumps({"locale": locale}))

    def open(self, folder, file=None):
        """A window on `folder`. With a `file`, it is ready once puri's button shows."""
        self.browser.load("Page.navigate", url=f"{self.address}/?folder={quote(str(folder))}")
        self.see(".explorer-folders-view")
        if file:
            self.click(".explorer-item", file)
            self.see(".editor-actions .codicon-bug")

    def close(self):
        self.browser.load("Page.navigate", url="about:blank")

    def find(self, selector, text=""):
        return [each for each in self.browser.value(f"({FIND})({json.dumps(selector)})") if text in each["text"]]

    def texts(self, selector):
        return [each["text"] for each in self.find(selector)]

    def see(self, selector, text=""):
        try:
            return wait_for(lambda: self.find(selector, text), f"{text!r} in {selector}")[0]
        except AssertionError as failure:
            raise AssertionError(f"{failure}, among {self.texts('body')}") from None

    def see_no(self, selector, text=""):
        wait_for(lambda: not self.find(selector, text), f"no {text!r} in {selector}")

    def click(self, selector, text=""):
        def place_at_rest():
            before = self.see(selector, text)
            time.sleep(0.15)
            return self.find(selector, text)[:1] == [before] and {"x": before["x"], "y": before["y"]}

        place = wait_for(place_at_rest)
        self.browser.call("Input.dispatchMouseEvent", type="mouseMoved", **place)
        self.browser.click_at(place)

    def press(self, keys):
        *modifiers, key = keys.split("+")
        code = "Period" if key == "." else key if key in CODES else f"Key{key.upper()}"
        for kind in ("rawKeyDown", "keyUp"):
            self.browser.call("Input.dispatchKeyEvent", type=kind, key=key, code=code,
                              windowsVirtualKeyCode=CODES.get(key) or ord(key.upper()),
                              modifiers=sum(MODIFIERS[each] for each in modifiers))

    def type(self, text):
        self.browser.call("Input.insertText", text=text)

    def copy(self, text):
        self.browser.value(f"navigator.clipboard.writeText({json.dumps(text)})")

    def paste(self, text):
        self.copy(text)
        self.browser.call("Input.dispatchKeyEvent", type="keyDown", commands=["paste"])

    def choose(self, text):
        self.see(".quick-input-list .monaco-list-row")
        self.type(text)
        self.see(".quick-input-list .focused", text)
        self.press("Enter")

    def run(self, command):
        def is_offered():
            self.press("F1")
            self.see(".quick-input-list .monaco-list-row")
            self.type(command)
            time.sleep(0.5)
            return self.find(".quick-input-list .focused", command) or self.press("Escape")

        wait_for(is_offered, command)  # A window has the extensions' commands only some time after it opens.
        self.press("Enter")
