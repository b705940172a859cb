"""Headless Chromium, driven over the pipe of its DevTools protocol."""

import fcntl
import json
import os
import subprocess
import tempfile

FLAGS = ["--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
         "--disable-back-forward-cache"]


class Browser:
    def __init__(self, *flags):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        (its_input, commands), (replies, its_output) = os.pipe(), os.pipe()
        ends = [fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (its_input, its_output)]
        # Chromium listens on descriptor 3 and answers on 4. It will not start its sandbox as root.
        self.process = subprocess.Popen(
            ["bash", "-c", f'exec chromium "$@" 3<&{ends[0]} 4>&{ends[1]}', "chromium", *FLAGS, *flags,
             f"--user-data-dir={self.profile.name}", *(["--no-sandbox"] if os.geteuid() == 0 else [])],
            pass_fds=ends, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        for end in (its_input, its_output, *ends):
            os.close(end)
        self.commands, self.replies = open(commands, "wb", buffering=0), open(replies, "rb", buffering=0)
        self.unread, self.events, self.sent, self.session = b"", [], 0, {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        self.commands.close()
        self.process.wait(timeout=60)
        self.replies.close()
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            more = self.replies.read(1 << 16)
            if not more:
                raise RuntimeError("Chromium has gone")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        self.events.append(json.loads(message))
        if self.events[-1].get("params", {}).get("type") == "beforeunload":  # "Leave this page?" would wait for ever.
            self.send(0, "Page.handleJavaScriptDialog", accept=True)
        return self.events[-1]

    def send(self, number, method, **params):
        message = {"id": number, "method": method, "params": params, **self.session}
        self.commands.write(json.dumps(message).encode() + b"\0")

    def call(self, method, **params):
        self.sent += 1
        self.send(self.sent, method, **params)
        while (reply := self.receive()).get("id") != self.sent:
            pass
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["result"]

    def seen(self, *methods):
        return [event["params"] for event in self.events if event.get("method") in methods]

    def open(self, path, width=1280, scheme="light", scripts=True, media=""):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=800, deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setEmulatedMedia", media=media,
                  features=[{"name": "prefers-color-scheme", "value": scheme}])
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.load("Page.navigate", url="about:blank")  # Or the same address again would count as a reload.
        self.load("Page.navigate", url=path.as_uri())

    def load(self, method, **params):
        self.events.clear()
        self.call(method, **params)
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def back(self):
        history = self.call("Page.getNavigationHistory")
        self.load("Page.navigateToHistoryEntry", entryId=history["entries"][history["currentIndex"] - 1]["id"])

    def value(self, expression):
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["exceptionDetails"])
        return reply["result"].get("value")

    def press(self, key):
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key)

    def middle(self, selector):
        return self.value(f"(({{x, y, width, height}}) => ({{x: x + width / 2, y: y + height / 2}}))"
                          f"(document.querySelector({selector!r}).getBoundingClientRect())")

    def click_at(self, point):
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)

    def complaints(self):
        return self.seen("Log.entryAdded", "Runtime.exceptionThrown", "Runtime.consoleAPICalled")

    def requests(self):
        urls = [event["request"]["url"] for event in self.seen("Network.requestWillBeSent")]
        return [url for url in urls if not url.startswith("data:")]
