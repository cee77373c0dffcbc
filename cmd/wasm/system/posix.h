/* What the command uses of POSIX and wasi-libc lacks. It comes before each of the command's files.
 */
#ifndef MOONPHYS_WASM_POSIX_H
#define MOONPHYS_WASM_POSIX_H

#define _WASI_EMULATED_SIGNAL
#define F_DUPFD_CLOEXEC 1030

char *realpath(const char *restrict name, char *restrict resolved);

#endif
