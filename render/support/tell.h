/* Messages to the renderer's listener, formatted as by printf. */
#ifndef MOONPHYS_RENDER_TELL_H
#define MOONPHYS_RENDER_TELL_H

#include <render/render.h>

/* Returns false, for the caller to pass on. */
__attribute__((format(printf, 2, 3))) bool tell_error(const RenderListener *listener,
                                                      const char *format, ...);

__attribute__((format(printf, 2, 3))) void tell_warning(const RenderListener *listener,
                                                        const char *format, ...);

bool tell_no_memory(const RenderListener *listener);

/* For a scratch file that failed, with the cause in errno. */
bool tell_scratch_failure(const RenderListener *listener);

#endif
