/* What the module asks of its host beyond WASI, and how it offers a function. The host is
 * cmd/npm/host/imports.js. Each int from it is an errno, or 0. */
#ifndef MOONPHYS_WASM_HOST_H
#define MOONPHYS_WASM_HOST_H

#include <stddef.h>

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("moonphys"), import_name(#name)))
#define EXPORTED(name) __attribute__((export_name(#name)))
#else
#define IMPORTED(name)
#define EXPORTED(name)
#endif

/* Declares and begins the definition of a function that the host may call. In C its name has the
 * prefix export_, which keeps it apart from the engine's. */
#define EXPORT(type, name, parameters)                                                             \
    EXPORTED(name) type export_##name parameters;                                                  \
    type export_##name parameters

IMPORTED(real_path) int host_real_path(const char *path, char *resolved, size_t room);

/* Opens a file that has no name, so that nothing is left however the host ends. It is to replace
 * `target`, unless that is NULL. */
IMPORTED(open_temporary) int host_open_temporary(const char *target, int *descriptor);

/* Puts such a file, whole, in its target's place. */
IMPORTED(replace) int host_replace(int descriptor);

IMPORTED(progress) void host_progress(const char *activity, double fraction_done);

#endif
