// What Rust's standard library expects of Microsoft's C runtime, in every program and DLL.

#include <windows.h>

#define IN_SECTION(name) __attribute__((section(name), used))

int _fltused;
void *type_info_vtable[2] __asm__("\"??_7type_info@@6B@\"");

// Thread-local storage. The linker sorts sections by name, so these mark both ends of each list.
ULONG _tls_index;
IN_SECTION(".tls") char tls_start;
IN_SECTION(".tls$ZZZ") char tls_end;
IN_SECTION(".CRT$XLA") void *const callbacks_start;
IN_SECTION(".CRT$XLZ") void *const callbacks_end;
const void *const _tls_used[5] = {&tls_start, &tls_end, &_tls_index, &callbacks_start + 1};

int _DllMainCRTStartup(void) { return 1; }

// GCC's library has the stack probe under another name.
__asm__(".globl __chkstk\n__chkstk: jmp ___chkstk_ms");
