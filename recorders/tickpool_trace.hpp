// Records a game's pools as a trace for `tickpool size`. C++11, with nothing but the standard library.
//
//     tickpool::Trace trace("play.csv");
//     trace.spawned(now, "bullets", bullet, TICKPOOL_HERE);
//     trace.returned(now, "bullets", bullet);
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <mutex>
#include <string>

#ifdef _WIN32
#include <share.h>
#endif

#define TICKPOOL_TEXT_OF_(x) #x
#define TICKPOOL_TEXT_OF(x) TICKPOOL_TEXT_OF_(x)
// The file and line at which it stands, by which a leak is reported.
#define TICKPOOL_HERE __FILE__ ":" TICKPOOL_TEXT_OF(__LINE__)

namespace tickpool {

// One play. Any thread may call it, and nothing in it throws: if the file cannot be written, ok() is false.
class Trace {
public:
    // An object's address, or any whole number that no other active object of its pool has, whatever its owner.
    struct Id {
        Id(const void* object) : value(reinterpret_cast<std::uintptr_t>(object)) {}
        template <typename Whole, typename = decltype(Whole() % 2)>
        Id(Whole number) : value(static_cast<unsigned long long>(number)) {}
        unsigned long long value;
    };

    // The path is in UTF-8. A file that is there is replaced.
    explicit Trace(const std::string& path) : file_(create(path)) {
        if (!file_) std::fprintf(stderr, "tickpool: the trace %s cannot be written\n", path.c_str());
        put("time,event,pool,id,where,poolOwner\n");
    }

    ~Trace() {
        if (file_) std::fclose(file_);
    }

    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;

    bool ok() const {
        std::lock_guard<std::mutex> lock(mutex_);
        return file_ && !std::ferror(file_);
    }

    // `seconds` is the game's clock, and names are in UTF-8.
    void spawned(double seconds, const std::string& pool, Id id, const std::string& where = "") {
        write(seconds, "spawn", pool, id, where, "");
    }

    // For a pool of which each owner has its own. The size is then for one owner.
    void spawned(double seconds, const std::string& pool, Id id, const std::string& where, Id owner) {
        write(seconds, "spawn", pool, id, where, std::to_string(owner.value));
    }

    void returned(double seconds, const std::string& pool, Id id) {
        write(seconds, "return", pool, id, "", "");
    }

private:
    static constexpr long long kMicrosPerSecond = 1000000;

#ifdef _WIN32
    // Windows reads a narrow path in the system's code page, so only a wide one can name every file.
    static std::FILE* create(const std::string& path) {
        const std::wstring wide = utf16(path);
        return wide.empty() ? _fsopen(path.c_str(), "wb", _SH_DENYNO) : _wfsopen(wide.c_str(), L"wb", _SH_DENYNO);
    }

    // Empty if the text is not UTF-8. By hand, since <windows.h> would bring its macros into the game.
    static std::wstring utf16(const std::string& text) {
        std::wstring wide;
        for (std::size_t at = 0; at < text.size();) {
            unsigned long point = static_cast<unsigned char>(text[at++]);
            int following = point >= 0xF0 ? 3 : point >= 0xE0 ? 2 : point >= 0xC0 ? 1 : 0;
            if (point >= 0xF5 || (point >= 0x80 && following == 0)) return std::wstring();
            if (following > 0) point &= 0x3Fu >> following;
            for (; following > 0; following--) {
                if (at == text.size() || (text[at] & 0xC0) != 0x80) return std::wstring();
                point = (point << 6) | (static_cast<unsigned char>(text[at++]) & 0x3Fu);
            }
            if (point > 0xFFFF) {
                wide += static_cast<wchar_t>(0xD800 + ((point - 0x10000) >> 10));
                point = 0xDC00 + (point & 0x3FF);
            }
            wide += static_cast<wchar_t>(point);
        }
        return wide;
    }
#else
    static std::FILE* create(const std::string& path) { return std::fopen(path.c_str(), "wb"); }
#endif

    void put(const std::string& text) {
        if (file_) std::fwrite(text.data(), 1, text.size(), file_);
    }

    void write(double seconds, const char* event, const std::string& pool, Id id, const std::string& where,
               const std::string& owner) {
        std::lock_guard<std::mutex> lock(mutex_);
        // Threads may arrive out of order, and a trace's time never goes back.
        const long long micros = std::llround(seconds * kMicrosPerSecond);
        now_ = micros > now_ ? micros : now_;
        // Whole numbers through to_string, so that no locale brings commas in.
        put(std::to_string(now_ / kMicrosPerSecond) + '.' +
            std::to_string(kMicrosPerSecond + now_ % kMicrosPerSecond).substr(1) + ',' + event + ',' + quoted(pool) +
            ',' + std::to_string(id.value) + ',' + quoted(where) + ',' + owner + '\n');
        // So that a crash loses about a second at most.
        if (file_ && now_ - flushed_ >= kMicrosPerSecond) {
            std::fflush(file_);
            flushed_ = now_;
        }
    }

    static std::string quoted(const std::string& text) {
        if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
        std::string cell = "\"";
        for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
        return cell + '"';
    }

    mutable std::mutex mutex_;
    std::FILE* const file_;
    long long now_ = 0;
    long long flushed_ = 0;
};

}  // namespace tickpool
