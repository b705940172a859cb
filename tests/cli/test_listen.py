import json
import re
import signal
import socket
import subprocess

from harness import PURI, PuriTest

PROBLEM = {
    "name": "A. Two Sum",
    "url": "https://judge.example/1",
    "interactive": False,
    "timeLimit": 2500,
    "memoryLimit": 512,
    "tests": [{"input": "3\n10 20 30\n", "output": "60\n"}, {"input": "2\r\n70 7", "output": "77"}],
}


class ListenTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.listener, self.port = self.start()

    def start(self):
        listener = self.enterContext(subprocess.Popen([PURI, "listen", "contest"], cwd=self.folder, env=self.env,
                                                      text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT))
        self.addCleanup(listener.kill)
        return listener, int(re.match(r"listening on 127\.0\.0\.1:(\d+)\.", listener.stdout.readline())[1])

    def request(self, body, method="POST", **changes):
        headers = {"Host": f"localhost:{self.port}", "Content-Type": "application/json", "Content-Length": len(body)}
        headers |= {name.replace("_", "-"): value for name, value in changes.items()}
        lines = [f"{method} / HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items() if value is not None)]
        return "\r\n".join([*lines, "", ""]).encode() + body

    def send(self, request):
        """The line that the listener prints for `request`, once it has hung up."""
        with socket.create_connection(("127.0.0.1", self.port), timeout=60) as connection:
            try:
                connection.sendall(request)
                while connection.recv(4096):
                    pass
            except ConnectionError:
                pass
        return self.listener.stdout.readline().rstrip()

    def post(self, **changes):
        return self.send(self.request(json.dumps(PROBLEM | changes).encode(), Origin="chrome-extension://abc"))

    def made(self):
        return sorted(path.name for path in (self.folder / "contest").iterdir())

    def test_makes_a_folder_that_puri_reads(self):
        self.assertEqual(self.post(), "made contest/A-Two-Sum: 2 samples, 2.5 s, 512 MB, a drafted input.spec")
        folder = self.folder / "contest/A-Two-Sum"
        self.assertEqual((folder / "test/sample-2.in").read_bytes(), b"2\n70 7\n")
        self.assertEqual((folder / "test/sample-2.out").read_bytes(), b"77\n")
        self.puri("validate", "--problem", folder, stdin="4\n5 6 7 8\n")
        self.puri("validate", "--problem", folder, stdin="4\n5 6 7\n", status=1)
        self.listener.send_signal(signal.SIGINT)
        self.assertEqual(self.listener.wait(), 130)

    def test_keeps_the_names_of_files_and_starts_a_source(self):
        self.write(".config/puri/settings.yaml", "template: start.py")
        self.write(".config/puri/start.py", "open('a.out', 'w').write(open('a.in').read()[:2])")
        self.post(input={"type": "file", "fileName": "a.in"}, output={"type": "file", "fileName": "a.out"},
                  tests=[{"input": "1\n2\n", "output": "1\n"}])
        self.puri("test", "contest/A-Two-Sum/main.py")
        self.assertIn("not the plain name", self.post(name="B", input={"type": "file", "fileName": "../a.in"}))

    def test_overwrites_nothing(self):
        self.post()
        spec = self.write("contest/A-Two-Sum/input.spec", "mine")
        self.assertEqual(self.post(), "contest/A-Two-Sum holds this problem already, and was left as it is")
        self.post(url="https://judge.example/2")
        self.assertEqual(self.made(), ["A-Two-Sum", "A-Two-Sum-2"])
        self.assertEqual(spec.read_text(), "mine")

    def test_a_name_stays_inside_the_folder(self):
        (self.folder / "contest/link").symlink_to(self.folder / "outside")
        for name in ["../up", f"{self.folder}/", "..", '행운의 "바퀴"\x1b\n\u202e', "link", "가" * 300]:
            self.post(name=name)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["contest"])
        self.assertLessEqual({"up", "problem", "행운의-바퀴", "link-2", "가" * 27}, set(self.made()))
        self.puri("validate", "--problem", "contest/행운의-바퀴", stdin="2\n7 7\n")

    def test_refuses_what_a_page_could_send(self):
        body = json.dumps(PROBLEM).encode()
        not_json = "it is not a POST of application/json to /"
        for request, why in [
            (self.request(body, Origin="https://page.example"), "it comes from a web page, https://page.example"),
            (self.request(body, Origin="null"), "it comes from a web page, null"),
            (self.request(body, Host="page.example"), "it is meant for another host, page.example"),
            (self.request(body, Content_Type="text/plain; application/json"), not_json),
            (self.request(b"", method="OPTIONS"), not_json),
            (self.request(b"\r\n" * 5000 + self.request(body), Content_Type="text/plain"), not_json),
        ]:
            self.assertEqual(self.send(request), "puri: refused a request: " + why)
        self.assertEqual(self.made(), [])

    def test_refuses_a_large_body_even_in_chunks(self):
        chunks = (b"100000\r\n" + b" " * 0x100000 + b"\r\n") * 17 + b"0\r\n\r\n"
        for request in [self.request(b" " * (17 << 20)),
                        self.request(chunks, Content_Length=None, Transfer_Encoding="chunked")]:
            self.assertEqual(self.send(request), "puri: refused a request: it is larger than 16 MB")

    def test_refuses_bad_problems_and_goes_on(self):
        self.assertEqual(self.post(interactive=True),
                         "puri: refused a request: A. Two Sum is interactive, and its page has no interactor: "
                         "write one for --interactor")
        for body in [b"{", b"[]", b"[" * 100000, b'{"name": 1}', b'{"name": "a", "tests": [{}]}']:
            self.assertIn("not a problem from Competitive Companion: ", self.send(self.request(body)))
        self.assertEqual(self.made(), [])
        self.assertEqual(self.post(tests=[], timeLimit=None, memoryLimit=0),
                         "made contest/A-Two-Sum: 0 samples, 1 s, 256 MB, "
                         "no input.spec (there is no sample to draft it from)")

    def test_events_name_the_folder_and_end_with_their_reader(self):
        self.listener = self.enterContext(subprocess.Popen([PURI, "listen", "contest", "--events"], cwd=self.folder,
                                                           env=self.env, text=True, stdout=subprocess.PIPE))
        self.addCleanup(self.listener.kill)
        self.port = json.loads(self.listener.stdout.readline())["port"]
        made, refused = json.loads(self.post()), json.loads(self.post(interactive=True))
        self.assertEqual((made["event"], made["folder"]), ("problem", "contest/A-Two-Sum"))
        self.assertEqual((refused["event"], refused["status"]), ("refused", 400))
        self.listener.stdout.close()
        self.assertEqual(self.listener.wait(timeout=60), 130)

    def test_a_second_listener_takes_another_port(self):
        self.assertNotEqual(self.start()[1], self.port)
