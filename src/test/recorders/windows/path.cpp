// Records to a file whose name has characters of two, three and four bytes, and fails unless that file is then there.
#include "tickpool_trace.hpp"

int main(int, char** arguments) {
    const std::string path = std::string(arguments[1]) + "/Zoë-遊-🎮.csv";
    const tickpool::Trace trace(path);
    return trace.ok() && std::remove(path.c_str()) == 0 ? 0 : 1;
}
