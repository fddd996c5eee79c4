// What pupils' programs take for granted after Visual Studio, without including it.
#ifdef __cplusplus
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#endif

// A wait for a key would never end, since nobody sits at this console.
#ifdef _WIN32
#include <conio.h>
#endif
#define _getch() 0
#define getch() 0
#define _getche() 0
#define getche() 0

#ifndef _WIN32
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define Sleep(time) ((void)0)
#define _tmain main
#define _TCHAR char
#define scanf_s scanf
#define printf_s printf
#endif
