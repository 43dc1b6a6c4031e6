/* Stands in for the common dialogs of Windows. Their user opens the source file, and cancels everything else. */
#pragma once
#include "windows.h"

typedef struct {
    DWORD lStructSize, nMaxCustFilter, nFilterIndex, nMaxFile, nMaxFileTitle, Flags;
    HANDLE hwndOwner, hInstance;
    LPTSTR lpstrFile, lpstrFileTitle, lpstrCustomFilter;
    LPCTSTR lpstrFilter, lpstrInitialDir, lpstrTitle, lpstrDefExt;
} OPENFILENAME;
typedef struct {
    DWORD lStructSize, Flags;
    HANDLE hwndOwner, hInstance;
    COLORREF rgbResult, *lpCustColors;
} CHOOSECOLOR;

static inline BOOL GetOpenFileName(OPENFILENAME *dialog) { return locus_program(dialog->lpstrFile); }
LOCUS_GIVES(BOOL, FALSE, GetSaveFileName) LOCUS_GIVES(BOOL, FALSE, ChooseColor)
