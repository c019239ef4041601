// Stands in for Windows' <share.h>, so that the recorder's code for Windows can run elsewhere.
#pragma once

#include <codecvt>
#include <cstdio>
#include <locale>
#include <string>

#define _SH_DENYNO 0x40

// On Windows a narrow path in UTF-8 names the wrong file, so here it names none.
inline std::FILE* _fsopen(const char*, const char*, int) { return nullptr; }

inline std::FILE* _wfsopen(const wchar_t* path, const wchar_t*, int) {
    std::u16string units;
    while (*path) units += static_cast<char16_t>(*path++);
    std::wstring_convert<std::codecvt_utf8_utf16<char16_t>, char16_t> utf8;
    return std::fopen(utf8.to_bytes(units).c_str(), "wb");
}
