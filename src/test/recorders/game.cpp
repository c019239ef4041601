// Ten shots a second for 20 s, each of which lasts a second, but every fourth is forgotten. The play lasts 30 s.
#include <deque>
#include <locale>
#include <utility>

#include "tickpool_trace.hpp"

struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

int main(int, char** arguments) {
    std::locale::global(std::locale(std::locale(), new DecimalComma));
    tickpool::Trace trace(arguments[1]);
    const char* pool = "shots, \"big\"";
    char slots[100];
    std::deque<char*> idle;
    for (char& slot : slots) idle.push_back(&slot);
    std::deque<std::pair<int, char*>> flying;
    trace.spawned(0, "ships", 0);
    for (int step = 1; step <= 300; step++) {
        for (; !flying.empty() && flying.front().first == step; flying.pop_front()) {
            trace.returned(step / 10.0, pool, flying.front().second);
            idle.push_back(flying.front().second);
        }
        if (step > 200) continue;
        char* shot = idle.back();
        idle.pop_back();
        trace.spawned(step / 10.0, pool, shot, TICKPOOL_HERE);  // fire
        if (step % 4 != 0) flying.emplace_back(step + 10, shot);
    }
    // Two guns have three shells each in the air.
    for (int shell = 0; shell < 6; shell++) trace.spawned(30, "shells", shell, TICKPOOL_HERE, shell % 2);
    trace.returned(30, "ships", 0);
    return trace.ok() ? 0 : 1;
}
