/* Microsoft's functions for wide text, and the names that mean wide text if UNICODE is defined and narrow text if not. */
#pragma once
#include "microsoft.h"

#ifdef UNICODE
#define LOCUS_TEXT(narrow, wide) wide
#else
#define LOCUS_TEXT(narrow, wide) narrow
#endif
typedef LOCUS_TEXT(char, wchar_t) TCHAR, _TCHAR;
#define _T(text) LOCUS_TEXT(text, L"" text)
#define _tmain main
#define _tWinMain LOCUS_TEXT(WinMain, wWinMain)
#define _tcslen LOCUS_TEXT(strlen, wcslen)
#define _tcscmp LOCUS_TEXT(strcmp, wcscmp)
#define _tcscpy LOCUS_TEXT(strcpy, wcscpy)
#define _tcscat LOCUS_TEXT(strcat, wcscat)
#define _tcscpy_s LOCUS_TEXT(strcpy_s, wcscpy_s)
#define _tcscat_s LOCUS_TEXT(strcat_s, wcscat_s)
#define _stprintf LOCUS_TEXT(sprintf, swprintf_s)
#define _stprintf_s LOCUS_TEXT(sprintf_s, swprintf_s)
#define _wtoi(text) ((int)wcstol(text, NULL, 10))

/* Answers a dialog that asks for the source file. */
static inline int locus_program(TCHAR *to) {
    LOCUS_TEXT(strncpy, mbstowcs)(to, getenv("LOCUS_PROGRAM"), strlen(getenv("LOCUS_PROGRAM")) + 1);
    return 1;
}

#ifdef __cplusplus
inline errno_t wcscpy_s(wchar_t *to, const wchar_t *from) { return !wcscpy(to, from); }
inline errno_t wcscat_s(wchar_t *to, const wchar_t *from) { return !wcscat(to, from); }
inline errno_t wcscpy_s(wchar_t *to, size_t size, const wchar_t *from) { return !wcscpy(to, from); }
inline errno_t wcscat_s(wchar_t *to, size_t size, const wchar_t *from) { return !wcscat(to, from); }

/* In a wide format of Microsoft's, %s is wide text too. */
template <class... A> int swprintf_s(wchar_t *to, size_t size, const wchar_t *format, A... args) {
    std::wstring standard = format;
    for (size_t at; (at = standard.find(L"%s")) != standard.npos;) standard.insert(at + 1, L"l");
    return swprintf(to, size, standard.c_str(), args...);
}
template <size_t N, class... A> int swprintf_s(wchar_t (&to)[N], const wchar_t *format, A... args) {
    return swprintf_s(&to[0], N, format, args...);
}

/* Converts between the two kinds of text. */
class _bstr_t {
    std::wstring wide;
    std::string narrow;

public:
    _bstr_t(const wchar_t *text) : wide(text), narrow(wide.begin(), wide.end()) {}
    _bstr_t(const char *text) : wide(text, text + strlen(text)), narrow(text) {}
    operator char *() const { return const_cast<char *>(narrow.c_str()); }
    operator wchar_t *() const { return const_cast<wchar_t *>(wide.c_str()); }
};

inline errno_t _wfopen_s(FILE **file, const wchar_t *name, const wchar_t *mode) {
    return fopen_s(file, _bstr_t(name), _bstr_t(mode));
}
inline FILE *_wfopen(const wchar_t *name, const wchar_t *mode) { return fopen(_bstr_t(name), _bstr_t(mode)); }
#endif
