// puri-listen LANG DIR text|events, which `puri listen` starts.

#include "listen/companion.hpp"
#include "text/unicode.hpp"

#include <httplib.h>
#include <nlohmann/json.hpp>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <mutex>
#include <thread>

namespace puri::listen {
namespace {

using Json = nlohmann::json;

/// The extension sends each problem to all of these, so one is enough. Those of popular editors come last.
constexpr std::array ports{10043, 10042, 6174, 4244, 1327, 10045, 27121};
constexpr std::size_t most_body_bytes = 16 << 20;

/// A browser names the page behind each POST in Origin, keeps a rebound name in Host, and lets no page send JSON to
/// another site without first asking by OPTIONS.
std::optional<Message> sign_of_forgery(const httplib::Request& request, int port) {
    const std::string origin = request.get_header_value("Origin");
    const std::string host = request.get_header_value("Host");
    const std::string type = request.get_header_value("Content-Type");
    if (request.has_header("Origin") && !origin.starts_with("chrome-extension://") &&
        !origin.starts_with("moz-extension://"))
        return say("it comes from a web page, {}", "웹 페이지({})에서 온 요청입니다", visible_head(origin, 80));
    if (host != fmt::format("localhost:{}", port) && host != fmt::format("127.0.0.1:{}", port))
        return say("it is meant for another host, {}", "다른 호스트({})로 보낸 요청입니다", visible_head(host, 80));
    if (request.method != "POST" || request.path != "/" || type.substr(0, type.find(';')) != "application/json")
        return say("it is not a POST of application/json to /", "/ 경로로 보낸 application/json POST 요청이 아닙니다");
    return std::nullopt;
}

/// Says what happens, as lines of text or as events.
struct Voice {
    Lang lang;
    bool gives_events;

    void tell(std::FILE* stream, const Message& message, Json event) const {
        event["text"] = message.in(lang);
        const std::string line = gives_events ? event.dump(-1, ' ', false, Json::error_handler_t::replace)
                                              : (stream == stderr ? "puri: " : "") + message.in(lang);
        std::fputs((line + '\n').c_str(), gives_events ? stdout : stream);
        std::fflush(stdout);
    }
};

/// An editor that is killed cannot end its listener, which would keep the port.
void end_with_the_reader() {
    for (pollfd output{.fd = STDOUT_FILENO}; poll(&output, 1, -1) < 0 && errno == EINTR;) continue;
    kill(getpid(), SIGTERM);
}

class Listener {
public:
    Listener(fs::path folder, Voice voice) : folder_(std::move(folder)), voice_(voice) {
        // The unread body of a refused request must not be taken for a second request.
        server_.set_keep_alive_max_count(1);
        // The library's own options would share a port with another listener.
        server_.set_socket_options([](int socket) {
            const int on = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
        });
        server_.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            const auto sign = sign_of_forgery(request, port_);
            if (sign) refuse(response, 403, *sign);
            return sign ? httplib::Server::HandlerResponse::Handled : httplib::Server::HandlerResponse::Unhandled;
        });
        server_.Post("/", [this](const httplib::Request&, httplib::Response& response,
                                 const httplib::ContentReader& read) { receive(read, response); });
    }

    /// Serves until a signal asks it to end.
    void serve() {
        const auto* port =
            std::ranges::find_if(ports, [&](int each) { return server_.bind_to_port("127.0.0.1", each); });
        if (port == ports.end())
            throw Error(say("every port that Competitive Companion sends to is in use",
                            "Competitive Companion이 쓰는 포트가 모두 사용 중입니다"),
                        say("close another program that listens for it", "이 포트를 쓰는 다른 프로그램을 끄세요"));
        port_ = *port;
        make_folders(folder_);
        sigset_t endings;
        sigemptyset(&endings);
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&endings, signal);
        pthread_sigmask(SIG_BLOCK, &endings, nullptr);
        std::thread([this] { server_.listen_after_bind(); }).detach();
        if (voice_.gives_events) std::thread(end_with_the_reader).detach();
        voice_.tell(
            stdout,
            say("listening on 127.0.0.1:{}. Press Competitive Companion's green plus on a problem's page; Ctrl-C ends.",
                "127.0.0.1:{}에서 기다립니다. 문제 페이지에서 Competitive Companion의 초록색 + 버튼을 누르세요. 끝내려면 Ctrl-C.",
                port_),
            {{"event", "listening"}, {"port", port_}});
        int signal = 0;
        sigwait(&endings, &signal);
        writing_.lock(); // For good: a folder that was begun is finished, and no other is begun.
    }

private:
    void refuse(httplib::Response& response, int status, const Message& why) const {
        response.status = status;
        voice_.tell(stderr, say("refused a request: {}", "요청을 거부했습니다: {}", why),
                    {{"event", "refused"}, {"status", status}});
    }

    void receive(const httplib::ContentReader& read, httplib::Response& response) {
        std::string body;
        // Counted here, because the library's limit misses chunked and compressed bodies.
        read([&](const char* piece, std::size_t size) { return body.append(piece, size).size() <= most_body_bytes; });
        if (body.size() > most_body_bytes)
            return refuse(response, 413, say("it is larger than {} MB", "{} MB보다 큽니다", most_body_bytes >> 20));
        try {
            const std::lock_guard lock(writing_);
            const auto [folder, account] = receive_problem(body, folder_, voice_.lang);
            voice_.tell(stdout, account, {{"event", "problem"}, {"folder", folder.native()}});
            response.status = 200;
        } catch (const Error& error) {
            refuse(response, 400, describe(error));
        } catch (const fs::filesystem_error& failure) {
            refuse(response, 500, cannot_write(failure.path1(), failure.code().value()).cause);
        }
    }

    fs::path folder_;
    Voice voice_;
    int port_ = 0;
    httplib::Server server_;
    std::mutex writing_;
};

} // namespace
} // namespace puri::listen

int main(int argc, char** argv) try {
    if (argc != 4) {
        std::fputs("puri-listen is started by `puri listen`\n", stderr);
        return 2;
    }
    const puri::Lang lang = std::string_view(argv[1]) == "ko" ? puri::Lang::ko : puri::Lang::en;
    const puri::listen::Voice voice{lang, std::string_view(argv[3]) == "events"};
    try {
        puri::listen::Listener listener(argv[2], voice);
        listener.serve();
        std::_Exit(130); // The server's threads are still running, so nothing may be destroyed.
    } catch (const puri::Error& error) {
        voice.tell(stderr, describe(error), {{"event", "error"}});
        return 2;
    }
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 2;
}
